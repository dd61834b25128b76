//! Gives JSON its protocol type.
//!
//! serde compiles each type's reader once for every deserializer and every shape that one may offer, which comes to
//! a fifth of the module. This deserializer offers a struct in one shape: its fields in order, null where missing.
//! It owns nothing, so no reader has anything of its to drop.

use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, DeserializeOwned, DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::{Error, Map, Value, map};

/// The error names the field at fault.
pub fn decode<T: DeserializeOwned>(mut value: Value) -> Result<T, Error> {
    T::deserialize(Json(&mut value))
}

struct Json<'a>(&'a mut Value);

impl<'a> Json<'a> {
    fn string(self) -> Result<&'a mut String, Error> {
        if let Value::String(text) = self.0 { Ok(text) } else { Err(mismatch(self.0, "a string")) }
    }

    fn list(self) -> Result<&'a mut [Value], Error> {
        if let Value::Array(items) = self.0 { Ok(items) } else { Err(mismatch(self.0, "a list")) }
    }

    fn object(self) -> Result<&'a mut Map<String, Value>, Error> {
        if let Value::Object(object) = self.0 { Ok(object) } else { Err(mismatch(self.0, "an object")) }
    }

    fn entries(self) -> Result<Entries<'a>, Error> {
        Ok(Entries { rest: self.object()?.iter_mut(), value: None })
    }

    /// A lone name is a variant without data.
    fn variant(self) -> Result<Entries<'a>, Error> {
        if let Value::String(name) = self.0 {
            let mut object = Map::new();
            object.insert(std::mem::take(name), Value::Null);
            *self.0 = object.into();
        }
        self.entries()
    }
}

fn mismatch(found: &Value, expected: &str) -> Error {
    let found = match found {
        Value::Null => "nothing",
        Value::Bool(_) => "true or false",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
    };
    Error::custom(format_args!("expected {expected}, found {found}"))
}

impl<'de> de::Deserializer<'de> for Json<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => number.clone().deserialize_any(visitor),
            Value::String(text) => visitor.visit_string(std::mem::take(text)),
            Value::Array(items) => visitor.visit_seq(Items(items.iter_mut())),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut fields = Fields { object: self.object()?, names, taken: 0, missing: Value::Null };
        let read = visitor.visit_seq(Reading(&mut fields));
        read.map_err(|error| fields.blame(error))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(MapAccessDeserializer::new(self.variant()?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items(self.list()?.iter_mut()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(std::mem::take(self.string()?))
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.string()?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct
    }
}

struct Items<'a>(std::slice::IterMut<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        self.0.next().map(|item| seed.deserialize(Json(item))).transpose()
    }
}

struct Entries<'a> {
    rest: map::IterMut<'a>,
    value: Option<&'a mut Value>,
}

impl<'a> Entries<'a> {
    fn next_name(&mut self) -> Option<&'a str> {
        let (name, value) = self.rest.next()?;
        self.value = Some(value);
        Some(name)
    }

    fn value(&mut self) -> Json<'a> {
        Json(self.value.take().expect("a key is read before its value"))
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        self.next_name().map(|name| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(self.value())
    }
}

struct Fields<'a> {
    object: &'a mut Map<String, Value>,
    names: &'static [&'static str],
    taken: usize,
    missing: Value,
}

impl Fields<'_> {
    fn take(&mut self) -> Json<'_> {
        self.taken += 1;
        Json(self.object.get_mut(self.names[self.taken - 1]).unwrap_or(&mut self.missing))
    }

    fn blame(&self, error: Error) -> Error {
        Error::custom(format_args!("{}: {error}", self.names[self.taken - 1]))
    }
}

struct Reading<'a, 'b>(&'a mut Fields<'b>);

// Inlining shows the compiler that the fields never run out, so it drops each reader's code for that.
impl<'de> SeqAccess<'de> for Reading<'_, '_> {
    type Error = Error;

    #[inline(always)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        seed.deserialize(self.0.take()).map(Some)
    }

    #[inline(always)]
    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, Error> {
        self.next_element_seed(PhantomData)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::decode;
    use crate::protocol::log::{Entry, Item, TurnEnd};

    #[test]
    fn unknown_fields_are_ignored_and_a_wrong_one_is_named() {
        let entry = |item| decode::<Entry>(json!({ "seq": 1, "time": 2, "item": item, "later": [] }));
        let ended = entry(json!({ "type": "turnEnd", "data": { "type": "completed" } }));
        assert_eq!(ended.unwrap().item, Item::TurnEnd(TurnEnd::Completed));
        let error = entry(json!({ "type": "prompt", "data": { "id": "a" } })).unwrap_err();
        assert_eq!(error.to_string(), "item: data: text: expected a string, found nothing");
    }
}

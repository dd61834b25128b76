//! Gives JSON its protocol type.
//!
//! serde compiles each type's reader once for every deserializer and every shape that one may offer, which comes to
//! a fifth of the module. This deserializer offers a struct in one shape: its fields in order, null where missing.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, SeqAccess, Visitor};
use serde_json::{Error, Map, Value};

/// The error names the field at fault.
pub fn decode<T: DeserializeOwned>(value: Value) -> Result<T, Error> {
    T::deserialize(Json(value))
}

struct Json(Value);

type Entries = MapDeserializer<'static, std::vec::IntoIter<(Json, Json)>, Error>;

impl Json {
    fn mismatch<T>(&self, expected: &str) -> Result<T, Error> {
        Err(mismatch(&self.0, expected))
    }

    fn string(self) -> Result<String, Error> {
        if let Value::String(text) = self.0 { Ok(text) } else { self.mismatch("a string") }
    }

    fn object(self) -> Result<Map<String, Value>, Error> {
        if let Value::Object(object) = self.0 { Ok(object) } else { self.mismatch("an object") }
    }

    /// A lone name is a variant without data.
    fn entries(self) -> Result<Entries, Error> {
        let entries = match self.0 {
            Value::String(_) => vec![(self, Json(Value::Null))],
            _ => self.object()?.into_iter().map(|(key, value)| (Json(key.into()), Json(value))).collect(),
        };
        Ok(MapDeserializer::new(entries.into_iter()))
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

impl IntoDeserializer<'_, Error> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Json {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(truth),
            Value::Number(number) => number.deserialize_any(visitor),
            Value::String(text) => visitor.visit_string(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut fields = Fields { object: self.object()?, names, taken: 0 };
        visitor.visit_seq(Reading(&mut fields)).map_err(|error| fields.blame(error))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(MapAccessDeserializer::new(self.entries()?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Array(items) = self.0 else { return self.mismatch("a list") };
        visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Json)))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.string()?)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(&self.string()?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple tuple_struct
    }
}

struct Fields {
    object: Map<String, Value>,
    names: &'static [&'static str],
    taken: usize,
}

impl Fields {
    fn take(&mut self) -> Json {
        self.taken += 1;
        Json(self.object.get_mut(self.names[self.taken - 1]).map(Value::take).unwrap_or_default())
    }

    fn blame(&self, error: Error) -> Error {
        Error::custom(format_args!("{}: {error}", self.names[self.taken - 1]))
    }
}

struct Reading<'a>(&'a mut Fields);

// Inlining shows the compiler that the fields never run out, so it drops each reader's code for that.
impl<'de> SeqAccess<'de> for Reading<'_> {
    type Error = Error;

    #[inline(always)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        seed.deserialize(self.0.take()).map(Some)
    }

    #[inline(always)]
    fn next_element<T: de::Deserialize<'de>>(&mut self) -> Result<Option<T>, Error> {
        self.next_element_seed(std::marker::PhantomData)
    }
}

//! Rust, Go, the C family, and the languages of the JVM and of Apple's platforms.

use super::{BLOCK_COMMENT, C_LIKE, DOUBLE, Language, Region, SINGLE, TRIPLE};
use crate::highlight::quirks::code;

pub const RUST: Language = Language {
    names: "rust rs",
    keywords: "as async await break const continue crate dyn else enum extern fn for if impl in let loop match mod \
        move mut pub ref return self static struct super trait type unsafe use where while",
    types: "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize Some Ok Err",
    constants: "true false",
    regions: &[BLOCK_COMMENT.nesting(), DOUBLE.multiline()],
    quirk: code::rust,
    ..C_LIKE
};

pub const GO: Language = Language {
    names: "go golang",
    keywords: "break case chan const continue default defer else fallthrough for func go goto if import interface map \
        package range return select struct switch type var",
    types: "any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string \
        uint uint8 uint16 uint32 uint64 uintptr",
    constants: "true false nil iota",
    regions: &[BLOCK_COMMENT, DOUBLE, SINGLE, Region::string("`", "`").raw().multiline()],
    ..C_LIKE
};

pub const C: Language = Language {
    names: "c objc objective-c",
    keywords: "auto break case const continue default do else enum extern for goto if inline register restrict return \
        sizeof static struct switch typedef union volatile while",
    types: "bool char double float int long short signed unsigned void size_t ssize_t ptrdiff_t int8_t int16_t int32_t \
        int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t wchar_t FILE",
    constants: "true false NULL nullptr",
    quirk: code::c,
    ..C_LIKE
};

pub const CPP: Language = Language {
    names: "cpp c++ cc cxx h hh hpp hxx cu cuda ino",
    keywords: "alignas alignof auto break case catch class co_await co_return co_yield concept const const_cast \
        consteval constexpr continue decltype default delete do dynamic_cast else enum explicit export extern final \
        for friend goto if inline mutable namespace new noexcept operator override private protected public \
        reinterpret_cast requires return sizeof static static_assert static_cast struct switch template this throw try \
        typedef typename union using virtual volatile while",
    ..C
};

pub const CSHARP: Language = Language {
    names: "csharp c# cs",
    keywords: "abstract as async await base break case catch checked class const continue default delegate do else \
        enum event explicit extern finally fixed for foreach get goto if implicit in init interface internal is lock \
        nameof namespace new operator out override params partial private protected public readonly record ref \
        required return sealed set sizeof static struct switch this throw try typeof unsafe using var virtual volatile \
        when where while with yield",
    types: "bool byte char decimal double dynamic float int long object sbyte short string uint ulong ushort void",
    regions: &[
        BLOCK_COMMENT,
        TRIPLE.raw(),
        Region::string("@\"", "\"").raw().multiline(),
        Region::string("$\"\"\"", "\"\"\"").raw().multiline(),
        Region::string("$\"", "\"").holes("{"),
        DOUBLE,
        SINGLE,
    ],
    quirk: code::c,
    ..C_LIKE
};

pub const JAVA: Language = Language {
    names: "java groovy gradle",
    keywords: "abstract assert break case catch class continue default do else enum extends final finally for if \
        implements import instanceof interface native new package permits private protected public record return \
        sealed static super switch synchronized this throw throws transient try var volatile while yield",
    types: "boolean byte char double float int long short void",
    regions: &[BLOCK_COMMENT, TRIPLE, DOUBLE, SINGLE],
    sigils: "@",
    ..C_LIKE
};

pub const KOTLIN: Language = Language {
    names: "kotlin kt kts",
    keywords: "abstract as break by catch class companion const constructor continue data do else enum finally for fun \
        if import in infix init inline interface internal is lateinit object open operator override package private \
        protected public reified return sealed super suspend this throw try typealias val var vararg when where while",
    regions: &[BLOCK_COMMENT.nesting(), TRIPLE.raw().holes("${"), DOUBLE.holes("${"), SINGLE],
    sigils: "@",
    ..C_LIKE
};

pub const SWIFT: Language = Language {
    names: "swift",
    keywords: "actor any as associatedtype async await break case catch class continue default defer deinit do else \
        enum extension fallthrough fileprivate final for func guard if import in init inout internal is lazy let \
        mutating open override private protocol public repeat rethrows return self some static struct subscript super \
        switch throw throws try typealias var weak where while",
    constants: "true false nil",
    regions: &[BLOCK_COMMENT.nesting(), Region::string("#\"", "\"#").raw(), TRIPLE.holes("\\("), DOUBLE.holes("\\(")],
    sigils: "@#",
    ..C_LIKE
};

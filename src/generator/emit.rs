//! The table as Rust source.

use crate::bush::Bush;
use crate::bush::class::Class;

/// A `Map { .. }` expression from folded key to value in units. Whoever
/// includes it decides what `Map` is: our own struct, or `phf::Map` in a test.
pub fn emit(classes: &[Class]) -> String {
    let mut map = phf_codegen::Map::new();
    map.phf_path("self");
    map.entry(Bush::EMPTY.key().0, "0");
    for class in classes {
        map.entry(
            class.representative.key().0,
            class.value.units().to_string(),
        );
    }
    format!("// Made by build.rs with phf_codegen.\n{}\n", map.build())
}

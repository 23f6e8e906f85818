//! Laying out a solution's global variables as GCC does, in the text of LLVM's IR.
//!
//! Many solutions step just outside an array, and what comes of that depends on its neighbour. Clang
//! puts each variable after the last. GCC puts it before, and aligns large ones further.

use std::cmp::Reverse;

use crate::source::{Code, words};

/// `web/sysroot/memory.c` unmaps the first 64 KiB of each. The rest of the first stands for the
/// library's variables, which a program on Linux has before its own.
const BELOW: &str = "@monodomino_below = global [70272 x i8] zeroinitializer, align 4096\n";
const ABOVE: &str = "@monodomino_above = global [65536 x i8] zeroinitializer, align 4096\n";

/// `text` is the source that `module` was compiled from.
pub(super) fn laid_out_as_by_gcc(module: &str, text: &str) -> String {
    let code = Code::new(text, "//");
    let (mut own, mut laid_out) = (Vec::new(), String::new());
    for line in module.lines() {
        match Variable::of(line).and_then(|it| Some((code.uses_of(it.name()).next()?.start, it))) {
            Some(placed) => own.push(placed),
            None => laid_out.extend([line, "\n"]),
        }
    }
    own.sort_by_key(|(place, variable)| (variable.is_static, Reverse(*place)));
    let definitions: String = own.iter().map(|(_, variable)| variable.definition()).collect();
    // The linker would leave out a variable that is only ever reached by a bad index.
    let (count, all) = (own.len(), own.iter().map(|(_, variable)| variable.symbol));
    let all = all.map(|symbol| format!("ptr @{symbol}")).collect::<Vec<_>>().join(", ");
    let keep = format!("@monodomino_variables = global [{count} x ptr] [{all}]\n");
    [&laid_out, BELOW, &definitions, ABOVE, &keep].concat()
}

/// Its line is like `@board = global [6 x [4 x i32]] zeroinitializer, align 16`.
struct Variable<'a> {
    symbol: &'a str,
    is_static: bool,
    /// Its type, and its first value.
    value: &'a str,
    alignment: usize,
}

impl<'a> Variable<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (symbol, rest) = line.strip_prefix('@')?.split_once(" = ")?;
        let (linkage, rest) = rest.split_once("global ")?;
        let (value, alignment) = rest.rsplit_once(", align ")?;
        let is_plain =
            |word| ["internal", "dso_local", "unnamed_addr", "local_unnamed_addr"].contains(&word);
        let (is_static, alignment) = (linkage.contains("internal"), alignment.parse().ok()?);
        words(linkage).all(is_plain).then_some(Self { symbol, is_static, value, alignment })
    }

    /// A static variable is `_ZL5board` in C++, and one in a function is `main.board` in C.
    fn name(&self) -> &'a str {
        match self.symbol.strip_prefix("_ZL") {
            Some(rest) => rest.trim_start_matches(|letter: char| letter.is_ascii_digit()),
            None => self.symbol.rsplit('.').next().unwrap_or_default(),
        }
    }

    /// It is internal, so that a name such as `read` does not clash with the library's function.
    fn definition(&self) -> String {
        let Self { symbol, value, alignment, .. } = self;
        let alignment = match self.bytes() {
            32.. => 32,
            16.. => 16,
            8.. => 8,
            _ => 1,
        }
        .max(*alignment);
        format!("@{symbol} = internal global {value}, align {alignment}\n")
    }

    /// The size of an array of integers. Anything else in an array is taken for an `int`.
    fn bytes(&self) -> usize {
        let (mut rest, mut cells) = (self.value, 1_usize);
        while let Some((length, inner)) = rest.strip_prefix('[').and_then(|it| it.split_once(" x "))
        {
            (rest, cells) = (inner, cells.saturating_mul(length.parse().unwrap_or(1)));
        }
        let bits = words(rest).next().and_then(|word| word.strip_prefix('i')?.parse().ok());
        cells.saturating_mul(bits.unwrap_or(32_usize) / 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_to_be_declared_comes_first_and_static_ones_last() {
        let module = "@_ZL4seen = internal global [10 x i8] zeroinitializer, align 1\n\
            @green = local_unnamed_addr global [6 x [4 x i32]] zeroinitializer, align 16\n\
            @score = global i32 0, align 4\n\
            @stdin = external global ptr, align 4\n";
        let laid_out =
            laid_out_as_by_gcc(module, "int green[6][4], score; static char seen[10]; stdin");
        let own = "@score = internal global i32 0, align 4\n\
            @green = internal global [6 x [4 x i32]] zeroinitializer, align 32\n\
            @_ZL4seen = internal global [10 x i8] zeroinitializer, align 8\n";
        assert!(
            laid_out.starts_with(
                &["@stdin = external global ptr, align 4\n", BELOW, own, ABOVE].concat()
            )
        );
    }
}

//! What every reader shares: feeding an input to a parser, and iterating over its items.

use super::error::Error;
use super::input::Input;

/// Makes items of the text that it is fed.
pub trait Parser {
    type Item;

    /// Adds a piece of text. An empty piece ends the input.
    fn push(&mut self, text: &[u8]);

    /// The next item, or `None` if that takes more text or the input has ended.
    fn item(&mut self) -> Result<Option<Self::Item>, Error>;
}

/// The items of an input, parsed as they are asked for. An error is the last item.
pub struct Items<'a, P> {
    pub input: Input<'a>,
    pub parser: P,
    has_ended: bool,
    pub has_failed: bool,
}

impl<'a, P: Parser> Items<'a, P> {
    pub fn new(input: Input<'a>, parser: P) -> Self {
        Items {
            input,
            parser,
            has_ended: false,
            has_failed: false,
        }
    }

    /// The item, if there is exactly one.
    pub fn only(mut self) -> Result<Option<P::Item>, Error> {
        let first = self.next().transpose()?;
        let second = self.next().transpose()?;
        Ok(first.filter(|_| second.is_none()))
    }

    fn read_item(&mut self) -> Result<Option<P::Item>, Error> {
        loop {
            let item = self.parser.item()?;
            if item.is_some() || self.has_ended {
                return Ok(item);
            }
            let mut buffer = [0; 8192];
            let length = self.input.read(&mut buffer)?;
            self.has_ended = length == 0;
            self.parser.push(&buffer[..length]);
        }
    }
}

impl<P: Parser> Iterator for Items<'_, P> {
    type Item = Result<P::Item, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let item = self.read_item();
        self.has_failed = item.is_err();
        item.map_err(|error| error.in_input(self.input.name()))
            .transpose()
    }
}

/// Declares a public iterator whose one private field, `items`, is the [`Items`] of a parser.
macro_rules! reader {
    ($(#[$documentation:meta])* $name:ident($parser:ty) -> $item:ty) => {
        $(#[$documentation])*
        ///
        /// An error is the last item. Like its [`Input`](crate::Input), the reader is not
        /// `Send`: make it on the thread that reads it.
        pub struct $name<'a> {
            items: $crate::text::parser::Items<'a, $parser>,
        }

        impl<'a> $name<'a> {
            /// Reads from an [`Input`](crate::Input) or any reader.
            pub fn new(input: impl Into<$crate::text::input::Input<'a>>) -> Self {
                let items = $crate::text::parser::Items::new(input.into(), <$parser>::default());
                $name { items }
            }
        }

        impl Iterator for $name<'_> {
            type Item = Result<$item, $crate::text::error::Error>;

            fn next(&mut self) -> Option<Self::Item> {
                self.items.next()
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))
                    .field("input", &self.items.input)
                    .finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use reader;

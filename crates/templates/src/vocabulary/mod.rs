//! What templates may ask and do, as tables. The checker, the editor and the reference read them.

pub mod built_in;
pub mod keywords;
pub mod seat;
pub mod world;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Bool,
    /// A seat or an object, or [`crate::NOBODY`].
    Subject,
    /// A position in [`crate::Library::names`].
    Text,
    /// A kind of value that only the host knows. A string literal names one.
    Named(&'static str),
    Template,
    /// A position in [`crate::Library::topics`]: a need, or something that is provided.
    Topic,
    Unit,
    /// The type of what has been reported as wrong; it fits everywhere.
    Unknown,
}

#[derive(Debug)]
pub struct Word {
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Type)],
    /// For a list, the type of its elements.
    pub result: Type,
    pub doc: &'static str,
}

#[derive(Debug)]
pub struct Vocabulary {
    /// The word that declares a template of this kind.
    pub keyword: &'static str,
    /// The name of [`Type::Subject`].
    pub subject: &'static str,
    /// Whether subjects live in ticks and can be inspected. Verbs then take time, and templates have
    /// behaviours, provisions and timed needs.
    pub embodied: bool,
    /// One that gives [`Type::Unit`] is an effect.
    pub functions: &'static [Word],
    /// A few yes-or-no functions without parameters whose answers seldom change. A template's decisions are compiled
    /// anew for each set of answers that comes up. See [`crate::Host::steady_answers`].
    pub steady: &'static [usize],
    pub lists: &'static [Word],
    pub verbs: &'static [Word],
    /// When decisions are tried. If there is one, `on` may be left out.
    pub occasions: &'static [Word],
    /// What `on` reacts to.
    pub happenings: &'static [Word],
    /// Paths and texts of the templates that are always there.
    pub built_in: &'static [(&'static str, &'static str)],
}

impl Vocabulary {
    pub fn type_name(&self, ty: Type) -> &'static str {
        match ty {
            Type::Int => "int",
            Type::Bool => "bool",
            Type::Subject => self.subject,
            Type::Text => "string",
            Type::Named(kind) => kind,
            Type::Template => "template",
            Type::Topic => "need",
            Type::Unit | Type::Unknown => "nothing",
        }
    }

    /// The types that a parameter may have.
    pub fn types(&self) -> Vec<Type> {
        let mut types = vec![Type::Int, Type::Bool, Type::Subject, Type::Text];
        if self.embodied {
            types.extend([Type::Template, Type::Topic]);
        }
        for word in
            [self.functions, self.lists, self.verbs, self.occasions, self.happenings].into_iter().flatten()
        {
            for ty in word.parameters.iter().map(|(_, ty)| *ty).chain([word.result]) {
                if matches!(ty, Type::Named(_)) && !types.contains(&ty) {
                    types.push(ty);
                }
            }
        }
        types
    }

    /// `name($parameter: type)`
    pub fn call_form(&self, word: &Word) -> String {
        let parameters: Vec<String> =
            word.parameters.iter().map(|(name, ty)| format!("${name}: {}", self.type_name(*ty))).collect();
        format!("{}({})", word.name, parameters.join(", "))
    }

    pub fn signature(&self, word: &Word) -> String {
        match word.result {
            Type::Unit => self.call_form(word),
            result => format!("{} -> {}", self.call_form(word), self.type_name(result)),
        }
    }

    pub fn list_signature(&self, word: &Word) -> String {
        let name = if word.parameters.is_empty() { format!("@{}", word.name) } else { self.call_form(word) };
        format!("{name} -> {{ {} }}", self.type_name(word.result))
    }
}

/// A host that answers each word of a table by a function of its own, which is quicker to call than one for all.
pub trait Answers<Word> {
    /// It should be `#[inline(always)]`, so that only the word's own part of it is left in each function.
    fn answer(&mut self, word: Word, argument: i64) -> i64;
}

/// Declares one table of a vocabulary as `WORDS`, with an enum whose variants are its positions.
macro_rules! words {
    ($(#[$about:meta])* pub enum $table:ident {
        $($(#[doc = $doc:literal])*
        $variant:ident = $name:ident($($parameter:ident: $ty:expr),*) -> $result:expr;)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($(#[doc = $doc])* $variant,)*
        }

        impl $table {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const WORDS: &[$crate::Word] = &[$($crate::Word {
                name: stringify!($name),
                parameters: &[$((stringify!($parameter), $ty)),*],
                result: $result,
                doc: concat!($($doc),*).trim_ascii(),
            }),*];

            /// By position.
            pub const fn answers<A: $crate::vocabulary::Answers<Self>>() -> [fn(&mut A, i64) -> i64; $table::ALL.len()] {
                [$(|host: &mut A, argument: i64| host.answer(Self::$variant, argument)),*]
            }
        }
    };
}
pub(crate) use words;

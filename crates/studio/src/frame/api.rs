//! Commands are plain functions. Their wire format and their TypeScript come from their signatures.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use super::typescript::Declarations;
use crate::{Error, Result, Studio};

/// Defines a module's `api()`, which belongs in the list in `registry.rs`.
///
/// ```text
/// api! { "sessions",
///     commands { list(), rename(id, name) }
///     events { CHANGED }
///     start = subscribe
/// }
/// ```
#[macro_export]
macro_rules! api {
    (
        $name:literal,
        commands { $($command:ident($($parameter:ident),* $(,)?)),* $(,)? }
        $(events { $($topic:path),* $(,)? })?
        $(start = $start:path)?
    ) => {
        pub(crate) fn api() -> $crate::Api {
            $crate::Api::new($name)
                $(.command(stringify!($command), [$(stringify!($parameter)),*], $command))*
                $($(.event($topic))*)?
                $(.on_start($start))?
        }
    };
}

/// An event's name, as `module.event`, with the type of its payload.
pub struct Topic<T> {
    pub name: &'static str,
    payload: PhantomData<fn(T)>,
}

impl<T> Topic<T> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, payload: PhantomData }
    }
}

/// Declares a type, and gives its name in TypeScript.
pub(super) type Describe = fn(&mut Declarations) -> String;
type Run = Box<dyn Fn(&Studio, Vec<Value>) -> Result<Value> + Send + Sync>;

pub(super) struct Command {
    pub name: &'static str,
    pub parameters: Vec<(&'static str, Describe)>,
    pub result: Describe,
    pub run: Run,
}

/// One module's commands and events.
pub struct Api {
    pub(super) name: &'static str,
    pub(super) commands: Vec<Command>,
    pub(super) events: Vec<(&'static str, Describe)>,
    pub(super) start: Option<fn(&Studio)>,
}

impl Api {
    pub fn new(name: &'static str) -> Self {
        Self { name, commands: Vec::new(), events: Vec::new(), start: None }
    }

    pub fn command<Signature, const N: usize, H: Handler<Signature, N>>(
        mut self,
        name: &'static str,
        parameters: [&'static str; N],
        handler: H,
    ) -> Self {
        let run = move |studio: &Studio, mut arguments: Vec<Value>| {
            if arguments.len() > N {
                return Err(Error::new(format!("The command `{name}` was given too many arguments.")));
            }
            arguments.resize(N, Value::Null);
            handler.call(studio, &mut parameters.into_iter().zip(arguments))
        };
        let parameters = parameters.into_iter().zip(H::PARAMETERS).collect();
        self.commands.push(Command { name, parameters, result: H::RESULT, run: Box::new(run) });
        self
    }

    pub fn event<T: TS + 'static>(mut self, topic: Topic<T>) -> Self {
        let name = topic.name.strip_prefix(self.name).and_then(|name| name.strip_prefix('.'));
        let name = name.unwrap_or_else(|| panic!("`{}` must start with `{}.`", topic.name, self.name));
        self.events.push((name, Declarations::describe::<T>));
        self
    }

    pub fn on_start(mut self, start: fn(&Studio)) -> Self {
        self.start = Some(start);
        self
    }
}

type Arguments<'a> = dyn Iterator<Item = (&'static str, Value)> + 'a;

/// A function of the studio and `N` arguments that can cross the wire.
pub trait Handler<Signature, const N: usize>: Send + Sync + 'static {
    const PARAMETERS: [Describe; N];
    const RESULT: Describe;

    fn call(&self, studio: &Studio, arguments: &mut Arguments) -> Result<Value>;
}

fn next<T: DeserializeOwned>(arguments: &mut Arguments) -> Result<T> {
    let (name, value) = arguments.next().unwrap_or_default();
    serde_json::from_value(value)
        .map_err(|error| Error::new(format!("The value of `{name}` is wrong: {error}.")))
}

macro_rules! handler {
    ($count:literal: $($argument:ident)*) => {
        impl<Function, Output, $($argument),*> Handler<(Output, $($argument),*), $count> for Function
        where
            Function: Fn(&Studio, $($argument),*) -> Result<Output> + Send + Sync + 'static,
            Output: Serialize + TS + 'static,
            $($argument: DeserializeOwned + TS + 'static),*
        {
            const PARAMETERS: [Describe; $count] = [$(Declarations::describe::<$argument>),*];
            const RESULT: Describe = Declarations::describe::<Output>;

            fn call(&self, studio: &Studio, _arguments: &mut Arguments) -> Result<Value> {
                Ok(serde_json::to_value(self(studio, $(next::<$argument>(_arguments)?),*)?)?)
            }
        }
    };
}

handler!(0:);
handler!(1: A);
handler!(2: A B);
handler!(3: A B C);
handler!(4: A B C D);
handler!(5: A B C D E);
handler!(6: A B C D E F);

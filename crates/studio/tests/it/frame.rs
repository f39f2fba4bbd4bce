use duskwright_studio_core::testing::TestStudio;
use duskwright_studio_core::{preferences, typescript};
use serde_json::json;

mod counter {
    use duskwright_studio_core::{Result, Shared, Studio, Topic, api};

    pub const WENT_UP: Topic<u32> = Topic::new("counter.went_up");

    api! { "counter",
        commands { add_up(amount, note), explode() }
        events { WENT_UP }
        start = start
    }

    #[derive(Default)]
    pub struct Count(Shared<u32>);

    #[derive(Default)]
    pub struct Heard(pub Shared<Vec<u32>>);

    fn start(studio: &Studio) {
        studio.listen(WENT_UP, |studio, count| studio.state::<Heard>().0.lock().push(*count));
    }

    fn add_up(studio: &Studio, amount: u32, _note: Option<String>) -> Result<u32> {
        let state = studio.state::<Count>();
        *state.0.lock() += amount;
        let count = *state.0.lock();
        studio.emit(WENT_UP, &count);
        Ok(count)
    }

    fn explode(studio: &Studio) -> Result<()> {
        let state = studio.state::<Count>();
        let _held = state.0.lock();
        panic!("boom");
    }
}

#[test]
fn commands_share_state_and_tell_both_sides() {
    let studio = TestStudio::with_apis(vec![counter::api()]);
    assert_eq!(studio.call("counter.addUp", vec![json!(2)]), Ok(json!(2)));
    assert_eq!(studio.call("counter.add_up", vec![json!(3), json!("x")]), Ok(json!(5)));
    assert_eq!(studio.emitted(counter::WENT_UP), [json!(2), json!(5)]);
    assert_eq!(*studio.state::<counter::Heard>().0.lock(), [2, 5]);
}

#[test]
fn a_wrong_call_or_a_panic_is_a_sentence_and_the_studio_goes_on() {
    let studio = TestStudio::with_apis(vec![counter::api()]);
    let failure = |name, arguments| studio.call(name, arguments).unwrap_err().to_string();
    assert_eq!(failure("counter.reset", vec![]), "There is no command `counter.reset`.");
    assert!(failure("counter.addUp", vec![json!("two")]).starts_with("The value of `amount` is wrong"));
    assert!(failure("counter.explode", vec![json!(1)]).contains("too many arguments"));
    assert!(failure("counter.explode", vec![]).ends_with("`counter.explode`: boom"));
    assert_eq!(studio.call("counter.addUp", vec![json!(1)]), Ok(json!(1)));
}

#[test]
fn typescript_has_commands_events_and_their_types() {
    let text = typescript().unwrap();
    for line in [
        "rename: (id: number, name: string) => Promise<null>;",
        "takeArrivals: () => Promise<Array<Arrival>>;",
        "onDragging: (listener: (payload: boolean) => void) => () => void;",
        "export type ArrivalKind =",
    ] {
        assert!(text.contains(line), "{line} is missing");
    }
}

#[test]
fn the_interface_reaches_only_its_own_preferences() {
    let studio = TestStudio::new();
    studio.store().unwrap().set_preference("window", &1).unwrap();
    preferences::set(&studio, "window".into(), "[2]".into()).unwrap();
    assert_eq!(studio.store().unwrap().preference("window").unwrap(), Some(1));
    assert_eq!(preferences::all(&studio.restart()).unwrap(), [("window".into(), "[2]".into())].into());
}

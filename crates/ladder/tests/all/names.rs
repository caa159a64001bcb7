//! Names, typed and in JSON.

use stepladder_ladder::{Colour, Edges, KoRule, Role, Side};

fn all_edges() -> impl Iterator<Item = Edges> {
    (0..16).map(|bits| Edges::unseen(Side::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1)))
}

#[test]
fn typed_names_are_read_in_any_case() {
    assert_eq!([" B".parse(), Colour::White.name().parse()], [Ok(Colour::Black), Ok(Colour::White)]);
    assert_eq!(("Defender".parse(), "NONE".parse()), (Ok(Role::Defender), Ok(KoRule::None)));
    assert_eq!("North, e".parse(), Ok(Edges::unseen([Side::North, Side::East])));
    all_edges().for_each(|edges| assert_eq!(edges.to_string().parse(), Ok(edges)));
    assert_eq!("super".parse::<KoRule>().unwrap_err().to_string(), "expected simple or none");
    assert!("".parse::<Edges>().is_err() && "n,up".parse::<Edges>().is_err());
}

#[cfg(feature = "serde")]
#[test]
fn json_has_the_forms_of_a_batch_request() {
    let edges = [Edges::SHOWN, Edges::UNSEEN, Edges::unseen([Side::West, Side::North])];
    let values = (Colour::Black, Role::Attacker, KoRule::None, edges);
    let text = r#"["black","attacker","none",["shown","unseen",["n","w"]]]"#;
    assert_eq!(serde_json::to_string(&values).unwrap(), text);
    assert_eq!(serde_json::from_str(text).ok(), Some(values));
    assert_eq!(serde_json::from_str("[]").ok(), Some(Edges::SHOWN));
    let error = serde_json::from_str::<Edges>(r#"["up"]"#).unwrap_err().to_string();
    assert!(error.starts_with(r#"expected "shown", "unseen", or a list"#), "{error}");
}

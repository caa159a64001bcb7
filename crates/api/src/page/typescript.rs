//! Generates the page's types. `UPDATE_TYPES=1 cargo test -p stepladder-api --lib` rewrites them.

use std::collections::BTreeMap;
use std::{env, fs};

use stepladder_ladder::{Colour, Role, Verdict};
use ts_rs::{Config, TS, TypeVisitor};

use super::{
    capture, design, drill, export, judge, ladder, lesson, play, problem, problem_set, puzzle, record,
    review, stairs,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/page/js/replies.d.ts");

/// The declarations of some types and of all that they hold, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.0));
            self.1.insert(T::ident(&self.0), text);
            T::visit_dependencies(self);
        }
    }
}

fn declarations() -> String {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<capture::CaptureRequest>();
    all.visit::<capture::CaptureReply>();
    all.visit::<capture::NetDrillRequest>();
    all.visit::<capture::NetDrillReply>();
    all.visit::<design::DesignRequest>();
    all.visit::<design::DesignReport>();
    all.visit::<drill::DrillRequest>();
    all.visit::<drill::DrillReply>();
    all.visit::<ladder::LadderRequest>();
    all.visit::<ladder::LadderReply>();
    all.visit::<export::ExportRequest>();
    all.visit::<judge::JudgeRequest>();
    all.visit::<judge::JudgeReply>();
    all.visit::<lesson::LessonRequest>();
    all.visit::<lesson::PracticeRequest>();
    all.visit::<lesson::PracticeReply>();
    all.visit::<play::PlayRequest>();
    all.visit::<play::PlayReply>();
    all.visit::<problem::ProblemRequest>();
    all.visit::<problem::ProblemReply>();
    all.visit::<problem::AttemptRequest>();
    all.visit::<problem::AttemptReply>();
    all.visit::<problem_set::ProblemFile>();
    all.visit::<puzzle::CheckRequest>();
    all.visit::<puzzle::CheckReply>();
    all.visit::<puzzle::ComposeRequest>();
    all.visit::<puzzle::SearchReport>();
    all.visit::<record::GameRecord>();
    all.visit::<review::ReviewReply>();
    all.visit::<stairs::StairsRequest>();
    all.visit::<stairs::StairsReply>();
    let union = |name: &str, names: &[&str]| format!("export type {name} = \"{}\";", names.join("\" | \""));
    let verdicts = [Verdict::Captured, Verdict::Escapes, Verdict::Endless, Verdict::Unknown];
    let heading = [
        "// Generated from crates/api/src/page by: UPDATE_TYPES=1 cargo test -p stepladder-api --lib"
            .to_owned(),
        union("Colour", &[Colour::Black, Colour::White].map(Colour::name)),
        union("Role", &[Role::Attacker, Role::Defender].map(Role::name)),
        union("Verdict", &verdicts.map(Verdict::name)),
    ];
    let text = heading.into_iter().chain(all.1.into_values()).collect::<Vec<_>>().join("\n\n");
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_types_of_the_page_are_up_to_date() {
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, declarations()).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap().replace('\r', "");
    assert!(stored == declarations(), "replies.d.ts is stale; its first line says how to renew it");
}

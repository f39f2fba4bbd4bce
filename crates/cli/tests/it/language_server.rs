use std::collections::HashMap;
use std::fs;
use std::io::BufReader;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use url::Url;

use crate::workshop;

/// An editor with one file open.
struct Editor {
    server: Child,
    output: BufReader<ChildStdout>,
    uri: String,
    diagnostics: HashMap<String, Value>,
}

fn uri(path: &Path) -> String {
    Url::from_file_path(path).unwrap().into()
}

impl Editor {
    fn open(folder: &Path, file: &str, text: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duskwright"));
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Self { server, output, uri: uri(&folder.join(file)), diagnostics: HashMap::new() };
        let capabilities =
            json!({ "textDocument": { "completion": { "completionItem": { "snippetSupport": true } } } });
        editor.ask("initialize", json!({ "rootUri": uri(folder), "capabilities": capabilities })).unwrap();
        editor.tell("initialized", json!({}));
        editor.tell("textDocument/didOpen", json!({ "textDocument": { "uri": editor.uri, "text": text } }));
        editor
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn tell(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    fn ask(&mut self, method: &str, mut params: Value) -> Result<Value, String> {
        params["textDocument"] = json!({ "uri": self.uri });
        self.send(Request::new(1.into(), method.into(), params));
        loop {
            match Message::read(&mut self.output).unwrap().unwrap() {
                Message::Response(response) => {
                    return response.response_result.map_err(|error| error.message);
                }
                Message::Notification(Notification { params, .. }) => {
                    self.diagnostics
                        .insert(params["uri"].as_str().unwrap().into(), params["diagnostics"].clone());
                }
                Message::Request(request) => panic!("{request:?}"),
            }
        }
    }

    fn ask_at(&mut self, method: &str, character: u32) -> Value {
        let params = json!({ "position": { "line": 0, "character": character }, "newName": "Oracle" });
        self.ask(&format!("textDocument/{method}"), params).unwrap()
    }

    fn quit(mut self) {
        self.ask("shutdown", Value::Null).unwrap();
        self.tell("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
    }
}

#[test]
fn an_error_is_reported_fixed_and_withdrawn() {
    let folder = workshop();
    let text = "/* 🐺 */ func after_death($c: character, $why: string) { protcet($c); }";
    let mut editor = Editor::open(folder.path(), "mine/new file é.w5logic", text);
    let range = json!({ "start": { "line": 0, "character": 57 }, "end": { "line": 0, "character": 64 } });
    let actions = editor.ask("textDocument/codeAction", json!({ "range": range })).unwrap();
    assert_eq!(editor.diagnostics[&editor.uri][0]["range"], range);
    assert_eq!(actions[0]["edit"]["changes"][&editor.uri], json!([{ "range": range, "newText": "protect" }]));

    let mended = [json!({ "text": text.replace("protcet", "protect") })];
    editor.tell(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": editor.uri }, "contentChanges": mended }),
    );
    assert_eq!(
        editor.ask("textDocument/nonsense", json!({})).unwrap_err(),
        "There is no method textDocument/nonsense."
    );
    assert_eq!(editor.diagnostics[&editor.uri], json!([]));
    assert!(editor.ask("textDocument/hover", json!({ "position": "here" })).is_err());
    editor.quit();
}

#[test]
fn it_navigates_completes_renames_and_formats() {
    let folder = workshop();
    let mut editor =
        Editor::open(folder.path(), "mine/a.w5logic", "func f()  { awake(character Seer); }\r\n");
    assert!(
        editor.ask_at("hover", 13)["contents"]["value"]
            .as_str()
            .unwrap()
            .contains("who may use its ability now")
    );
    assert!(
        editor.ask_at("definition", 13)["uri"]
            .as_str()
            .unwrap()
            .ends_with("mine/libraries/abilities/abilities.w5logic")
    );
    assert_eq!(editor.ask_at("documentSymbol", 0)[0]["name"], "f");
    assert_eq!(editor.ask_at("prepareRename", 29)["placeholder"], "Seer");

    let changes = editor.ask_at("rename", 29)["changes"].take();
    let edits: usize =
        changes.as_object().unwrap().values().map(|edits| edits.as_array().unwrap().len()).sum();
    assert_eq!(changes.as_object().unwrap().len(), 5);
    assert_eq!(editor.ask_at("references", 29).as_array().unwrap().len(), edits);

    let items = editor.ask_at("completion", 11);
    let snippet =
        &items.as_array().unwrap().iter().find(|item| item["label"] == "let").unwrap()["textEdit"]["newText"];
    assert_eq!(snippet, "let \\$${1:name} = ${2};");
    let range = json!({ "start": { "line": 0, "character": 9 }, "end": { "line": 0, "character": 10 } });
    assert_eq!(editor.ask_at("formatting", 0), json!([{ "range": range, "newText": "" }]));
    editor.quit();
}

#[test]
fn bare_modes_in_one_workspace_stay_apart() {
    let folder = workshop();
    for name in ["one", "two"] {
        fs::create_dir_all(folder.path().join(name).join("parts")).unwrap();
        fs::write(
            folder.path().join(name).join("mode.w5logic"),
            "mode M { character { A } }\ncharacter A {}",
        )
        .unwrap();
    }
    let mut editor = Editor::open(folder.path(), "two/parts/b.w5logic", "character B : A {}");
    assert!(editor.ask_at("definition", 14)["uri"].as_str().unwrap().ends_with("two/mode.w5logic"));
    assert!(
        editor
            .diagnostics
            .values()
            .flat_map(|found| found.as_array().unwrap())
            .all(|found| found["severity"] == 2)
    );
    editor.quit();
}

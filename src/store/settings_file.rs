//! The settings on disk: JSON with a version, which a person can read and mend.

use std::fs::File;

use anyhow::{Context, anyhow, ensure};
use serde_json::{Map, Value};

use super::{Folder, Settings, is_absent, write_atomically};
use crate::record::read_text;

const VERSION: u64 = 1;

/// The settings, and the file that remembers them.
#[derive(Debug)]
pub(crate) struct SettingsFile {
    /// Change them freely, then [`save`](Self::save).
    pub values: Settings,
    /// As they were last read or saved.
    saved: Settings,
    folder: Folder,
    left_alone: bool,
}

impl SettingsFile {
    /// Reads the settings. A file that cannot be used gives the defaults and a message.
    pub fn open(folder: &Folder) -> (SettingsFile, Option<String>) {
        let (values, message) = match read(folder) {
            Ok(values) => (values, None),
            Err(error) => {
                let path = folder.settings();
                let message = format!("Using the default settings. {}: {error:#}", path.display());
                (Settings::default(), Some(message))
            }
        };
        let (saved, left_alone) = (values.clone(), message.is_some());
        (SettingsFile { values, saved, folder: folder.clone(), left_alone }, message)
    }

    /// Whether `save` has stopped writing, because the file could not be read or written.
    pub fn is_left_alone(&self) -> bool {
        self.left_alone
    }

    /// Stores what has changed, and keeps what another copy of the program changed meanwhile.
    /// Only the first failure gives a message.
    #[must_use]
    pub fn save(&mut self) -> Option<String> {
        if self.left_alone || self.values == self.saved {
            return None;
        }
        let merged = read(&self.folder).and_then(|on_disk| {
            let (mut merged, saved) = (fields(&on_disk)?, fields(&self.saved)?);
            let ours = fields(&self.values)?.into_iter();
            merged.extend(ours.filter(|(name, value)| saved.get(name) != Some(value)));
            Ok(serde_json::from_value(Value::Object(merged))?)
        });
        self.store(merged).err()
    }

    /// Replaces the file, whatever it holds. For when the user has asked for just that.
    pub fn overwrite(&mut self) -> Result<(), String> {
        self.store(Ok(self.values.clone()))
    }

    fn store(&mut self, settings: anyhow::Result<Settings>) -> Result<(), String> {
        let result = settings.and_then(|settings| write(&self.folder, &settings));
        self.left_alone = result.is_err();
        self.saved = self.values.clone();
        let path = self.folder.settings();
        result.map_err(|error| format!("Cannot save the settings. {}: {error:#}", path.display()))
    }
}

fn fields(settings: &Settings) -> serde_json::Result<Map<String, Value>> {
    serde_json::from_value(serde_json::to_value(settings)?)
}

fn read(folder: &Folder) -> anyhow::Result<Settings> {
    let text = match File::open(folder.settings()) {
        Err(error) if is_absent(&error) => return Ok(Settings::default()),
        file => read_text(file?)?,
    };
    let mut fields: Map<String, Value> = serde_json::from_str(&text).context("it is damaged")?;
    let version = fields.remove("version").context("it is damaged: it has no version")?;
    let version = version.as_u64().context("it is damaged: its version is not a whole number")?;
    ensure!(version <= VERSION, "it is from a newer version of Turbo Othello");
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|it| anyhow!("it is damaged: {it}"))
}

fn write(folder: &Folder, settings: &Settings) -> anyhow::Result<()> {
    #[derive(serde::Serialize)]
    struct Versioned<'a> {
        version: u64,
        #[serde(flatten)]
        settings: &'a Settings,
    }
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, settings })? + "\n";
    folder.create()?;
    Ok(write_atomically(&folder.settings(), text.as_bytes())?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::game::{Kind, Level, Rule, Side};
    use crate::store::{Background, Choices, Pieces, SeatChoice};

    #[test]
    fn settings_of_the_first_format_open() {
        let folder = Folder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"));
        let (file, message) = SettingsFile::open(&folder);
        assert_eq!(message, None);
        let new_game = Choices {
            game: Kind::Gomoku,
            size: 19,
            rule: Rule::Renju,
            black: SeatChoice::Computer,
            white: SeatChoice::Human,
            level: Level::new(5).unwrap(),
            black_name: "Zoë".into(),
            white_name: "张三".into(),
            first: Side::White,
            clock_minutes: 10.try_into().ok(),
        };
        let expected = Settings {
            sound: false,
            background: Background::Green,
            pieces: Pieces::WhiteAndRed,
            show_legal_moves: false,
            show_values: true,
            move_numbers: true,
            animation: false,
            gomoku_rules_shown: true,
            new_game,
        };
        assert_eq!(file.values, expected);
    }

    #[test]
    fn a_name_typed_in_a_chinese_editor_is_read() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path());
        let text = r#"{"version": 1, "new_game": {"black_name": "张三"}}"#;
        fs::write(folder.settings(), encoding_rs::GBK.encode(text).0).unwrap();
        assert_eq!(SettingsFile::open(&folder).0.values.new_game.black_name, "张三");
    }

    #[test]
    fn two_copies_keep_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path().join("new"));
        let (mut one, mut other) = (SettingsFile::open(&folder).0, SettingsFile::open(&folder).0);
        one.values.sound = false;
        other.values.new_game.size = 9;
        assert_eq!((one.save(), other.save()), (None, None));
        let both = SettingsFile::open(&folder).0.values;
        assert_eq!((both.sound, both.new_game.size), (false, 9));
    }

    #[test]
    fn a_bad_file_gets_one_message_and_is_overwritten_only_when_asked() {
        for (text, cause) in [
            ("", "damaged"),
            ("{\"version\": 1,\n\"sound\": fa", "line 2"),
            (r#"{"sound": false}"#, "no version"),
            (r#"{"version": 1, "suond": false}"#, "suond"),
            (r#"{"version": 1, "new_game": {"size": 99}}"#, "5 to 22"),
            (r#"{"version": 1, "new_game": {"level": 0}}"#, "1 to 8"),
            (r#"{"version": 1, "new_game": {"black_name": null}}"#, "new_game.black_name"),
            (r#"{"version": 2, "sound": "loud"}"#, "newer version"),
        ] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            fs::write(folder.settings(), text).unwrap();
            let (mut file, message) = SettingsFile::open(&folder);
            assert!(message.as_ref().unwrap().contains(cause), "{message:?}");
            assert_eq!(file.values, Settings::default());

            file.values.sound = false;
            assert_eq!(file.save(), None);
            assert!(file.is_left_alone());
            assert_eq!(fs::read_to_string(folder.settings()).unwrap(), text);

            file.overwrite().unwrap();
            assert_eq!(SettingsFile::open(&folder).0.values, file.values);
        }
    }

    #[test]
    fn an_unwritable_folder_gets_one_message() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let (mut file, message) = SettingsFile::open(&Folder::at(not_a_folder.path()));
        assert_eq!(message, None);
        file.values.sound = false;
        assert!(file.save().unwrap().starts_with("Cannot save the settings"));
        file.values.animation = false;
        assert_eq!(file.save(), None);
    }
}

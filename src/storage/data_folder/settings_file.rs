//! The settings on disk: JSON with a version, which a person can read and mend.

use serde_json::{Map, Value};

use super::{Folder, Settings, StoreError, Unusable, text_file};
use crate::user_file::write_atomically;

const VERSION: u64 = 2;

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
    /// Reads the settings. A file that cannot be used gives the defaults and an error.
    pub fn open(folder: &Folder) -> (SettingsFile, Option<StoreError>) {
        let (values, error) = match read(folder) {
            Ok(values) => (values, None),
            Err(cause) => {
                (Settings::default(), Some(StoreError::ReadSettings(folder.settings(), cause)))
            }
        };
        let (saved, left_alone) = (values.clone(), error.is_some());
        (SettingsFile { values, saved, folder: folder.clone(), left_alone }, error)
    }

    /// Whether `save` has stopped writing, because the file could not be read or written.
    pub fn is_left_alone(&self) -> bool {
        self.left_alone
    }

    /// Stores what has changed, and keeps what another copy of the program changed meanwhile.
    /// Only the first failure is reported.
    #[must_use]
    pub fn save(&mut self) -> Option<StoreError> {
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
    pub fn overwrite(&mut self) -> Result<(), StoreError> {
        self.store(Ok(self.values.clone()))
    }

    fn store(&mut self, settings: Result<Settings, Unusable>) -> Result<(), StoreError> {
        let result = settings.and_then(|settings| write(&self.folder, &settings));
        self.left_alone = result.is_err();
        self.saved = self.values.clone();
        result.map_err(|cause| StoreError::SaveSettings(self.folder.settings(), cause))
    }
}

fn fields(settings: &Settings) -> serde_json::Result<Map<String, Value>> {
    serde_json::from_value(serde_json::to_value(settings)?)
}

fn read(folder: &Folder) -> Result<Settings, Unusable> {
    let Some(text) = text_file::read(&folder.settings())? else { return Ok(Settings::default()) };
    let mut fields: Map<String, Value> = serde_json::from_str(&text)?;
    let version = text_file::version(&fields, VERSION)?;
    fields.remove("version");
    // Version 1 stored its default, blue, for everyone who had chosen no colour.
    if version == 1 && fields.get("background").is_some_and(|it| it == "blue") {
        fields.remove("background");
    }
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|error| Unusable::Damaged(error.into()))
}

fn write(folder: &Folder, settings: &Settings) -> Result<(), Unusable> {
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
    use crate::games::{Kind, Level, Rule, Side};
    use crate::storage::data_folder::{Background, Choices, Pieces, SeatChoice};

    #[test]
    fn settings_of_the_first_format_open() {
        let folder = Folder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1"));
        let (file, message) = SettingsFile::open(&folder);
        assert!(message.is_none());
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
            ..Settings::default()
        };
        assert_eq!(file.values, expected);
    }

    #[test]
    fn the_first_formats_default_blue_becomes_felt_and_wood_but_a_later_choice_stays() {
        for (version, background) in [(1, Background::Natural), (2, Background::Blue)] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            let text = format!(r#"{{"version": {version}, "background": "blue"}}"#);
            fs::write(folder.settings(), text).unwrap();
            assert_eq!(SettingsFile::open(&folder).0.values.background, background);
        }
    }

    #[test]
    fn a_name_survives_a_restart_and_a_change_with_or_without_a_byte_order_mark() {
        for mark in ["", "\u{feff}"] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            let text = r#"{"version": 1, "new_game": {"black_name": "Әсел"}}"#;
            fs::write(folder.settings(), format!("{mark}{text}")).unwrap();
            let mut file = SettingsFile::open(&folder).0;
            file.values.sound = false;
            assert!(file.save().is_none());
            let saved = fs::read_to_string(folder.settings()).unwrap();
            assert!(saved.contains("Әсел") && saved.contains(r#""sound": false"#), "{saved}");
        }
    }

    #[test]
    fn two_copies_keep_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::at(home.path().join("new"));
        let (mut one, mut other) = (SettingsFile::open(&folder).0, SettingsFile::open(&folder).0);
        one.values.sound = false;
        other.values.new_game.size = 9;
        assert!(one.save().is_none() && other.save().is_none());
        let both = SettingsFile::open(&folder).0.values;
        assert_eq!((both.sound, both.new_game.size), (false, 9));
    }

    #[test]
    fn a_bad_file_gets_one_message_and_is_overwritten_only_when_asked() {
        for (text, cause) in [
            (&b""[..], "damaged"),
            (b"{\"black_name\": \"\xd5\xc5\"}", "not UTF-8"),
            (b"{\"version\": 1,\n\"sound\": fa", "line 2"),
            (br#"{"sound": false}"#, "no version"),
            (br#"{"version": 1, "suond": false}"#, "suond"),
            (br#"{"version": 1, "new_game": {"size": 99}}"#, "5 to 22"),
            (br#"{"version": 1, "new_game": {"level": 0}}"#, "1 to 8"),
            (br#"{"version": 1, "new_game": {"black_name": null}}"#, "new_game.black_name"),
            (br#"{"version": 3, "sound": "loud"}"#, "newer version"),
        ] {
            let home = tempfile::tempdir().unwrap();
            let folder = Folder::at(home.path());
            fs::write(folder.settings(), text).unwrap();
            let (mut file, message) = SettingsFile::open(&folder);
            assert!(message.as_ref().unwrap().to_string().contains(cause), "{message:?}");
            assert_eq!(file.values, Settings::default());

            file.values.sound = false;
            assert!(file.save().is_none());
            assert!(file.is_left_alone());
            assert_eq!(fs::read(folder.settings()).unwrap(), text);

            file.overwrite().unwrap();
            assert_eq!(SettingsFile::open(&folder).0.values, file.values);
        }
    }

    #[test]
    fn an_unwritable_folder_gets_one_message() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let (mut file, message) = SettingsFile::open(&Folder::at(not_a_folder.path()));
        assert!(message.is_none());
        file.values.sound = false;
        assert!(file.save().unwrap().to_string().starts_with("Cannot save the settings"));
        file.values.animation = false;
        assert!(file.save().is_none());
    }
}

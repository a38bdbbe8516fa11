package bank

import (
	"bytes"
	"errors"
	"strings"

	"upright/internal/textfile"
)

const (
	sheetAdvice  = `open it, and choose File, Save As, "Excel Workbook (.xlsx)" or "CSV UTF-8"`
	wordAdvice   = "write the questions as Aiken or GIFT, and choose File, Save As, Plain Text"
	backupAdvice = `restore it in Moodle, and choose Question bank, Export, "Moodle XML format"`
)

// notUnicode is a warning and no error, since in Western Europe that reading is right.
const notUnicode = `The file is not Unicode, so it was read as Windows-1252. If its letters look wrong, save it as UTF-8: ` +
	`in Excel, choose File, Save As, "CSV UTF-8"; in Notepad, choose Save As, Encoding: UTF-8.`

// decode gives the text, or advice on a file that is not text.
func decode(file []byte) (string, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(file, []byte(magic)) }
	zipHolds := func(name string) bool { return starts("PK\x03\x04") && bytes.Contains(file, []byte(name)) }
	switch {
	case starts("\x1f\x8b"), zipHolds("moodle_backup.xml"):
		return "", errors.New("it is a Moodle backup, or another archive: " + backupAdvice)
	case zipHolds("word/"), zipHolds("opendocument.text"), starts(`{\rtf`), starts("%PDF"):
		return "", errors.New("it is a document, which must be exported: " + wordAdvice)
	case zipHolds("opendocument.spreadsheet"):
		return "", errors.New("it is an .ods workbook, which must be exported: " + sheetAdvice)
	case zipHolds("collection.anki2"):
		return "", errors.New(`it is an Anki deck: in Anki, choose File, Export, "Notes in Plain Text"`)
	case starts("PK\x03\x04"):
		return "", errors.New("it is an archive: unpack it")
	case starts("\xd0\xcf\x11\xe0"):
		return "", errors.New("it is an old Office file, or has a password: save it with none, as .xlsx or as plain text")
	}
	text := string(textfile.Decode(file))
	switch {
	case strings.ContainsRune(strings.TrimRight(text, "\x00"), 0):
		return "", errors.New("it is not text, or is UTF-16 with no byte-order mark: save it as UTF-8")
	case strings.TrimSpace(text) == "":
		return "", errors.New("it is empty")
	}
	return stripCodeFence(strings.TrimRight(strings.ReplaceAll(text, "\ufeff", ""), "\x00\x1a")), checkDeclaredEncoding(file)
}

// stripCodeFence blanks the ``` lines round a file that was copied from a web page.
func stripCodeFence(text string) string {
	inner, closed := strings.CutSuffix(strings.TrimSpace(text), "```")
	if start := strings.IndexByte(inner, '\n'); closed && strings.HasPrefix(text, "```") && start >= 0 {
		return inner[start:]
	}
	return text
}

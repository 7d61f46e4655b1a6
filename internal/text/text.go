// Package text words everything that sangeo says, in English and Korean.
//
// Each package keeps its catalogue as package-level Entry values. They are static data, so a
// catalogue costs nothing until a message is shown.
package text

// Language is a language that sangeo speaks.
type Language string

// The languages of the catalogue.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// An Entry is one message in both languages. Its templates may hold:
//
//	{name}           an argument
//	{name:one|many}  the first word if the argument is 1, the second if it is 2, and so on; else the last
//	{이/가}           the Korean particle that fits the text before it; also {은/는}, {을/를},
//	                 {과/와}, {으로/로}
//	{{ and }}        braces
type Entry struct{ EN, KO string }

// With binds the entry's arguments, given as names and values in turn: With("line", 3). A value
// that is itself an Entry, a Message or a list of messages is worded in the same language.
func (e Entry) With(args ...any) Message { return Message{Entry: e, Args: args} }

// In words an entry that takes no arguments.
func (e Entry) In(language Language) string { return Message{Entry: e}.In(language) }

// Template returns the entry's unexpanded text.
func (e Entry) Template(language Language) string {
	if language == Korean {
		return e.KO
	}
	return e.EN
}

// A Message is an entry with its arguments. It is also an error, worded only when it is shown.
type Message struct {
	Entry Entry
	Args  []any // names and values in turn
}

// Error words the message in English.
func (m Message) Error() string { return m.In(English) }

// Unwrap returns the errors among the arguments.
func (m Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// A Phrase is anything that can be worded in either language.
type Phrase interface{ In(Language) string }

// All words each message. The result is never nil, so it is [] in JSON.
func All(messages []Message, language Language) []string {
	worded := make([]string, len(messages))
	for i, message := range messages {
		worded[i] = message.In(language)
	}
	return worded
}

package problem

import (
	"strings"

	"sangeo/internal/text"
)

// prose is all that en.md and ko.md say. A "## Section" is under its name, and an item
// "- `key`: text" in it under "Section/key". A "### Part" is a section named "Section/Part".
// Lines break between paragraphs and list items only; views wrap them.
type prose map[[2]string]text.Entry

// The sections that are lists of items.
const (
	sectionNames       = "Names"
	sectionShapes      = "Shapes"
	sectionMisreadings = "Misreadings"
	sectionScene       = "Scene"
	sectionEvents      = "Events"
	sectionWords       = "Words"
	sectionMessages    = "Messages"
)

func (p *Problem) prose() prose {
	return p.loaded.prose.get(func() prose {
		all := prose{}
		all.read(p.file("en.md"), func(entry *text.Entry) *string { return &entry.EN })
		all.read(p.file("ko.md"), func(entry *text.Entry) *string { return &entry.KO })
		return all
	})
}

func (all prose) read(markdown string, half func(*text.Entry) *string) {
	add := func(section, key, line string) {
		entry := all[[2]string{section, key}]
		*half(&entry) = strings.TrimPrefix(*half(&entry)+"\n"+line, "\n")
		all[[2]string{section, key}] = entry
	}
	top, section := "", ""
	for line := range strings.SplitSeq(markdown, "\n") {
		marker, rest, _ := strings.Cut(line, " ")
		key, content, isItem := strings.Cut(rest, "`: ")
		switch {
		case line == "", marker == "#":
		case marker == "##":
			top, section = rest, rest
		case marker == "###":
			section = top + "/" + rest
		case marker == "-" && isItem && key[0] == '`':
			add(section, key[1:], content)
			if section == sectionNames {
				add(section, "", "- "+key[1:]+": "+content)
			}
		default:
			add(section, "", line)
		}
	}
}

func (all prose) entry(section, key string) text.Entry { return all[[2]string{section, key}] }

// Prose returns every piece of the problem's prose under its section and key, for tests.
func (p *Problem) Prose() map[[2]string]text.Entry { return p.prose() }

// Say words a message from under Messages in the prose. The arguments are names and values in turn.
type Say func(key string, arguments ...any) text.Message

func (p *Problem) say(key string, arguments ...any) text.Message {
	return p.prose().entry(sectionMessages, key).With(arguments...)
}

// A Manual is a problem's prose, in our own words. Any part may be empty.
type Manual struct {
	// For the rules command. The format gives the input's layout and constraints.
	Rules, Output text.Entry
	Names         text.Entry // a list of what the layout's names stand for
	Valid         text.Entry // a list of what the constraints leave unsaid
	Example       text.Entry // works through the first sample

	// For the explain command, which shows no code unless asked.
	Approach, Data, Cost, TooSlow text.Entry
}

// Manual returns the prose of the rules and explain commands.
func (p *Problem) Manual() Manual {
	section := func(name string) text.Entry { return p.prose().entry(name, "") }
	return Manual{
		Rules: section("Rules"), Output: section("Output"), Names: section(sectionNames), Valid: section("Valid input"), Example: section("Example"),
		Approach: section("Approach"), Data: section("Data"), Cost: section("Cost"), TooSlow: section("Too slow"),
	}
}

// Meaning says what a name of the layout stands for. Names that share a meaning, as in "r, c", are
// listed together.
func (p *Problem) Meaning(name string) (names string, meaning text.Entry) {
	for key, entry := range p.prose() {
		if key[0] == sectionNames && strings.Contains(", "+key[1]+",", " "+name+",") {
			return key[1], entry
		}
	}
	return "", meaning
}

package problem

import (
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/text"
)

// A List is the problems that a command can choose from.
type List []*Problem

// Named returns the problem that answers to a name, or nil. Letter case and spaces do not count.
func (l List) Named(name string) *Problem {
	name = squeezed(name)
	for _, p := range l {
		if slices.ContainsFunc(p.names(), func(known string) bool { return squeezed(known) == name }) {
			return p
		}
	}
	return nil
}

// Find is Named with an error that says what may have been meant, and how to add a problem.
func (l List) Find(name string) (*Problem, error) {
	if p := l.Named(name); p != nil {
		return p, nil
	}
	meant := slices.DeleteFunc(slices.Clone(l), func(p *Problem) bool {
		return !slices.ContainsFunc(p.names(), func(known string) bool { return isSlipFor(squeezed(name), squeezed(known)) })
	})
	if len(meant) == 0 && !isNumber(squeezed(name)) {
		meant = l.Search(name)
	}
	if len(meant) == 0 {
		return nil, msgUnknownProblem.With("name", name, "add", msgAddProblem)
	}
	return nil, msgWhichProblem.With("name", name, "problems", meant, "add", msgAddProblem)
}

// isSlipFor allows one wrong key. A number with another digit is no slip, but another problem.
func isSlipFor(typed, known string) bool {
	digits := func(name string) []rune {
		return slices.DeleteFunc(slices.Sorted(slices.Values([]rune(name))), func(r rune) bool { return r < '0' || r > '9' })
	}
	return len([]rune(known)) > 3 && slices.Equal(digits(typed), digits(known)) && distance(typed, known) == 1
}

func isNumber(name string) bool { return strings.Trim(name, "0123456789번") == "" }

// names are all that the problem answers to. Those that people write are among them: "백준 19237번".
func (p *Problem) names() []string {
	names := append([]string{p.ID, p.Title.EN, p.Title.KO, p.FullTitle(text.English)}, p.Aliases...)
	if p.Retold.KO != "" {
		names = append(names, p.Retold.EN, p.Retold.KO)
	}
	if isNumber(p.ID) {
		for _, site := range []string{"", p.Judge.Short, p.Judge.Name.EN, p.Judge.Name.KO} {
			names = append(names, site+p.ID, site+p.ID+"번")
		}
	}
	return names
}

// SearchText is what a search looks through: the problem's names, site and year.
func (p *Problem) SearchText() string {
	return strings.Join(append(p.names(), p.Judge.Name.EN, p.Judge.Name.KO, strconv.Itoa(p.Year)+"년"), "|")
}

// Search returns the problems whose SearchText has each of the words. The page's list searches alike.
func (l List) Search(words string) List {
	return slices.DeleteFunc(slices.Clone(l), func(p *Problem) bool {
		known := squeezed(p.SearchText())
		return slices.ContainsFunc(strings.Fields(words), func(word string) bool { return !strings.Contains(known, squeezed(word)) })
	})
}

// Groups splits the list by site and year. The sites keep their order, and the years ascend.
func (l List) Groups() (groups []List) {
	site := func(p *Problem) int {
		return slices.IndexFunc(l, func(first *Problem) bool { return first.Judge == p.Judge })
	}
	order := func(a, b *Problem) int { return slices.Compare([]int{site(a), a.Year}, []int{site(b), b.Year}) }
	for _, p := range slices.SortedStableFunc(slices.Values(l), order) {
		if last := len(groups) - 1; last >= 0 && order(groups[last][0], p) == 0 {
			groups[last] = append(groups[last], p)
		} else {
			groups = append(groups, List{p})
		}
	}
	return groups
}

// Group names the problem's site and year.
func (p *Problem) Group() text.Message {
	return msgGroup.With("site", p.Judge.Name, "year", strconv.Itoa(p.Year))
}

// In words the list, a problem to a line.
func (l List) In(language text.Language) string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = "  " + p.ID + " " + p.ListedTitle(language)
	}
	return strings.Join(lines, "\n")
}

// FullTitle keeps the Korean title in view, since the judges know no other.
func (p *Problem) FullTitle(language text.Language) string {
	if language == text.Korean {
		return p.Title.KO
	}
	return p.Title.EN + " (" + p.Title.KO + ")"
}

// ListedTitle is FullTitle with Codetree's title too, so that the problem is found under either.
func (p *Problem) ListedTitle(language text.Language) string {
	if p.Retold.KO == "" {
		return p.FullTitle(language)
	}
	return msgRetold.With("title", p.FullTitle(language), "retold", p.Retold.KO).In(language)
}

// Called names the problem in a sentence: a built-in one by its title, and a folder by its name.
func (p *Problem) Called() text.Message {
	if p.Dir != "" {
		return msgName.With("id", p.ID)
	} else if isNumber(p.ID) {
		return msgNumber.With("id", p.ID)
	}
	return p.Title.With()
}

var (
	msgRetold         = text.Entry{EN: "{title}; on Codetree, {retold}", KO: "{title} (코드트리: {retold})"}
	msgName           = text.Entry{EN: "{id}", KO: "{id}"}
	msgNumber         = text.Entry{EN: "{id}", KO: "{id}번"}
	msgGroup          = text.Entry{EN: "{site}, {year}", KO: "{site} {year}년"}
	msgUnknownProblem = text.Entry{EN: "unknown problem \"{name}\".\n{add}", KO: "\"{name}\": 기본 문제 중에는 없습니다.\n{add}"}
	msgWhichProblem   = text.Entry{
		EN: "unknown problem \"{name}\". Did you mean one of these?\n{problems}\n{add}",
		KO: "\"{name}\": 그런 이름의 문제는 없습니다. 혹시 아래 문제인가요?\n{problems}\n{add}",
	}
	msgAddProblem = text.Entry{
		EN: "`sangeo list` shows the built-in problems. Add any other with `sangeo init`, from its samples and a right solution.",
		KO: "기본 문제 목록은 `sangeo list`로 볼 수 있습니다. 그 밖의 문제는 예제와 정답 코드가 있으면 `sangeo init`으로 추가할 수 있습니다.",
	}
)

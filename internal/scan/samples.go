package scan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Sample is an input whose format is not known yet, with its answer if the paste has one.
type Sample struct{ Input, Answer string }

// Any word may be data here, so only a line that is nothing but a heading counts as one.
type samplePatterns struct{ heading, other, remark, wrapper *regexp.Regexp }

var sampleMarks = sync.OnceValue(func() samplePatterns {
	const example, number = `(예제|예시|샘플|입출력 ?예|테스트 ?케이스|sample|example)`, `(?:\s*#?\d+번?)?`
	const kind = `(입력|인풋|input|stdin|(?:기대|예상|정답) ?출력|출력|정답|답|결과|(?:expected )?output|expected|answer|ans|stdout)`
	return samplePatterns{
		heading: regexp.MustCompile(`(?i)^[\s#*<\[(=-]*` + example + `?` + number + `\s*` + kind + `?\s*` + example + `?` + number +
			`[\s*>\])=-]*(?:복사|copy)?\s*(?:(:)\**\s*(.*))?$`),
		other:   regexp.MustCompile(`^(힌트|노트|출처|알고리즘 분류|Hint|Note|Source|Explanation):?$`),
		remark:  regexp.MustCompile(`^([-\d ]*\d) +(?://|<-|←) *\pL.*$`),
		wrapper: regexp.MustCompile("^\\s*(```\\w*|</?(pre|code)[^>]*>)\\s*$"),
	}
})

// A section is the lines under one heading.
type section struct {
	kind                 heading
	isExample            bool // its heading says so, unlike that of a statement's part on the input
	hasHeading, isFenced bool
	lines                []string
}

// Samples takes pasted text apart into samples, each line ending in a line feed. Only the paste's
// wrapping is removed, since any space may be data. Empty text is one empty input.
func Samples(data []byte) (samples []Sample, err error) {
	content, err := Decode(data)
	if err != nil {
		return nil, err
	}
	sections := splitSections(unquote(tidyLines(singleSpaced(content))))
	if len(sections) == 1 {
		return []Sample{{Input: sections[0].input()}}, nil
	}
	first := slices.IndexFunc(sections, func(s section) bool { return s.kind == inputHeading && s.isExample })
	if first < 0 {
		first = max(slices.IndexFunc(sections[1:], func(s section) bool { return s.kind == inputHeading })+1, 0)
	}
	if first > 0 && slices.ContainsFunc(sections[1:first], func(s section) bool { return s.kind == answerHeading }) && !sections[first].isExample {
		first = 0 // the first input has no heading, but it has an answer
	}
	gap := 0 // the empty lines that this paste sets under a heading
	for i, s := range sections[first:] {
		switch s.dropProse(); {
		case s.kind == inputHeading:
			next := sections[min(first+i+1, len(sections)-1)]
			isEmptyExample := s.isExample && next.kind == answerHeading && joinLines(next.lines) != ""
			if input := s.input(); !isBlank(input) || isEmptyExample {
				samples, gap = append(samples, Sample{Input: input}), s.emptyLines()
			}
		case s.kind == answerHeading && samples != nil && samples[len(samples)-1].Answer == "":
			if !s.isFenced {
				s.lines = s.lines[min(gap, s.emptyLines()):]
			}
			samples[len(samples)-1].Answer = joinLines(s.lines)
		}
	}
	if samples == nil {
		return nil, msgNoSample.With()
	}
	return samples, nil
}

// Answer makes an answer plain that was saved on its own. Its heading may have been copied with it.
func Answer(data []byte) (string, error) {
	content, err := Decode(data)
	if err != nil {
		return "", err
	}
	lines := tidyLines(content)
	if found, isHeading := headingOf(lines[0], false); isHeading && found.kind == answerHeading && found.isExample {
		lines = lines[1:]
	}
	return joinLines(lines), nil
}

// tidyLines undoes what copying from a page does to spaces, and to lines of numbers.
func tidyLines(content string) (lines []string) {
	for line := range strings.SplitSeq(content, "\n") {
		if folded := strings.Map(fold, line); folded == line || isNumbers(folded) {
			lines = append(lines, folded)
		} else {
			lines = append(lines, strings.Map(foldBlank, line))
		}
	}
	return lines
}

func foldBlank(r rune) rune {
	if folded := fold(r); folded <= ' ' {
		return folded
	}
	return r
}

func isNumbers(line string) bool {
	return strings.ContainsFunc(line, isDigit) && strings.Trim(line, "0123456789 \t-") == ""
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// unquote removes a mark that opens every line. A map's rows may open with one too, but its sizes do not.
func unquote(lines []string) []string {
	for _, mark := range []string{">", "//", "#"} {
		bare, hasNumbers := make([]string, len(lines)), false
		for i, line := range lines {
			rest, marked := strings.CutPrefix(strings.TrimLeft(line, " \t"), mark)
			if !marked && rest != "" || rest != "" && rest[0] != ' ' {
				hasNumbers = false
				break
			}
			bare[i] = strings.TrimPrefix(rest, " ")
			hasNumbers = hasNumbers || isNumbers(bare[i])
		}
		if hasNumbers {
			return bare
		}
	}
	return lines
}

func splitSections(lines []string) []section {
	sections := []section{{kind: inputHeading}}
	for _, line := range lines {
		last := &sections[len(sections)-1]
		next, isHeading := headingOf(line, len(sections) > 1 || len(last.lines) == 0)
		switch isEmpty := isBlank(strings.Join(last.lines[:min(len(last.lines), 9)], "")); {
		case isHeading:
			next.isExample = next.isExample || last.isExample && isEmpty // "Example 1", then "Input"
			sections = append(sections, next)
		case len(sections) > 1 && sampleMarks().other.MatchString(strings.TrimSpace(line)):
			sections = append(sections, section{})
		case !sampleMarks().wrapper.MatchString(line):
			last.lines = append(last.lines, line)
		case isEmpty || len(sections) == 1 && strings.TrimSpace(line) != "```" || len(sections) == 1 && isProse(last.lines[0]):
			last.lines, last.isFenced = nil, true // a code block opens
		default:
			sections = append(sections, section{})
		}
	}
	return sections
}

// headingOf reads a heading, with what follows its colon. A lone small word such as "answer" is one
// only among others.
func headingOf(line string, amongOthers bool) (s section, found bool) {
	const longest = 60
	line = strings.TrimRight(strings.Map(fold, line), " \t")
	if label, _, _ := strings.Cut(line, ":"); len(label) > longest || strings.Trim(label, "0123456789 -.#") == "" {
		return s, false
	}
	parts := sampleMarks().heading.FindStringSubmatch(line)
	if parts == nil || parts[1]+parts[2]+parts[3] == "" || !amongOthers && strings.Trim(line, "abcdefghijklmnopqrstuvwxyz") == "" {
		return s, false
	}
	s = section{kind: inputHeading, hasHeading: true, isExample: parts[1]+parts[3] != ""}
	if headingKind(parts[2]) == answerHeading {
		s.kind = answerHeading
	}
	if parts[5] != "" {
		s.lines = []string{parts[5]}
	}
	return s, true
}

// isProse recognises the Korean sentence with which a statement explains a sample.
func isProse(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Count(line, " ") >= 2 && (strings.HasSuffix(line, "다.") || strings.HasSuffix(line, "요."))
}

// dropProse ends a section where the statement begins to explain it.
func (s *section) dropProse() {
	for i := s.emptyLines() + 1; i < len(s.lines); i++ {
		if isBlank(s.lines[i-1]) && isProse(s.lines[i]) {
			s.lines = s.lines[:i-1]
		}
	}
}

// emptyLines counts those with which the section begins.
func (s *section) emptyLines() (count int) {
	for count < len(s.lines) && isBlank(s.lines[count]) {
		count++
	}
	return count
}

// input leaves out remarks beside numbers, and the empty lines under a heading or before a line of numbers.
func (s *section) input() string {
	lines := slices.Clone(s.lines)
	for i, line := range lines {
		if strings.ContainsAny(line, "/<←") {
			lines[i] = sampleMarks().remark.ReplaceAllString(line, "$1")
		}
	}
	if empty := s.emptyLines(); s.hasHeading && !s.isFenced || empty < len(lines) && isNumbers(lines[empty]) {
		lines = lines[empty:]
	}
	return joinLines(lines)
}

// singleSpaced closes up text whose every line end was doubled.
func singleSpaced(content string) string {
	closed := strings.ReplaceAll(content, "\n\n", "\n")
	if strings.HasSuffix(content, "\n\n") && 2*strings.Count(closed, "\n") == strings.Count(content, "\n") {
		return closed
	}
	return content
}

// joinLines leaves out the empty lines at the end.
func joinLines(lines []string) string {
	if content := strings.TrimRight(strings.Join(lines, "\n"), "\n"); content != "" {
		return content + "\n"
	}
	return ""
}

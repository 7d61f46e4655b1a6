package scan

import (
	"bytes"
	"strings"

	"sangeo/internal/text"
)

// A page is pasted text reduced to plain numbers, each on the line where it stood.
type page struct {
	numbers []byte
	blocks  []block
	skipped skipped
	fault   error // a number that no reading can use
	typos   map[int]error

	labelled bool // some line labels an answer
}

// A block is the numbers under one heading.
type block struct{ offset, line int }

func (p *page) text(index int) []byte {
	end := len(p.numbers)
	if index+1 < len(p.blocks) {
		end = p.blocks[index+1].offset
	}
	return p.numbers[p.blocks[index].offset:end]
}

// blame prefers a mistyped line to the error that its absence caused.
func (p *page) blame(block int, err error) error {
	if typo, found := p.typos[block]; found {
		return typo
	}
	return err
}

// plainPage wraps text that has nothing to clean, or returns nil.
func plainPage(data []byte) *page {
	for i, c := range data {
		if c-'0' > 9 && c != ' ' && c != '\n' && c != '\t' && !bytes.HasPrefix(data[i:], []byte("\r\n")) {
			return nil
		}
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return &page{}
	}
	return &page{numbers: data, blocks: []block{{line: 1}}}
}

// cleaner builds a page line by line.
type cleaner struct {
	page
	open       bool // the last block still takes lines
	depth      int  // of that block's lines; deeper ones are comments
	blockFault error
	lastLine   int
	answer     answer
	labels     labelStyle
}

func clean(content string, alphabet Alphabet, labels labelStyle) *page {
	c := cleaner{page: page{typos: map[int]error{}}, labels: labels}
	number := 0
	for raw := range strings.SplitSeq(content, "\n") {
		if number++; len(c.blocks) > MostInputs {
			c.fault = errTooManyInputs
			break
		}
		switch line := splitLine(number, raw, alphabet); {
		case len(line.words) > 0:
			c.takeText(&line)
		case line.numbers == 0:
			c.answer.width = 0
			c.skipped.add(line.number, line.remark)
		case c.answer.takes(&line), c.open && line.depth > c.depth:
			c.skipped.add(line.number, line.raw)
		default:
			c.takeNumbers(&line)
		}
	}
	c.closeBlock()
	return &c.page
}

func (c *cleaner) takeText(line *pastedLine) {
	c.skipped.add(line.number, line.raw)
	switch kind := headingKind(line.body); {
	case kind == inputHeading:
		c.closeBlock()
		c.answer = answer{}
	case kind == answerHeading && len(c.blocks) > 0:
		c.closeBlock()
		c.answer, c.labelled = startAnswer(line, c.labels), true
	case c.answer.awaited, c.open && line.depth > c.depth:
	case line.looksMistyped():
		block := len(c.blocks)
		if c.open {
			block--
		}
		if c.typos[block] == nil {
			c.typos[block] = msgNotNumber.With("line", line.number, "column", line.column(line.words[0]), "token", Excerpt(line.words[0]))
		}
	}
}

func (c *cleaner) takeNumbers(line *pastedLine) {
	if c.open && line.depth < c.depth {
		c.dropBlock()
	}
	if len(c.blocks) > 0 {
		c.numbers = append(c.numbers, strings.Repeat("\n", line.number-c.lastLine)...)
	}
	if !c.open {
		c.blocks = append(c.blocks, block{len(c.numbers), line.number})
		c.open, c.depth = true, line.depth
	}
	if !line.verbatim {
		line.body = strings.Map(separatorToSpace, line.body)
	}
	c.numbers = append(c.numbers, line.body...)
	c.lastLine = line.number
	c.skipped.add(line.number, line.remark)
	if line.misfit != "" && c.blockFault == nil {
		why := msgDecimal
		if !strings.ContainsAny(line.misfit, ".eE") {
			why = msgNegative
		}
		c.blockFault = why.With("line", line.number, "column", line.column(line.misfit), "token", Excerpt(line.misfit))
	}
}

// dropBlock discards the open block, whose lines have turned out to be comments.
func (c *cleaner) dropBlock() {
	last := c.blocks[len(c.blocks)-1]
	for i, numbers := range strings.Split(string(c.numbers[last.offset:]), "\n") {
		c.skipped.add(last.line+i, numbers)
	}
	c.numbers, c.blocks = c.numbers[:last.offset], c.blocks[:len(c.blocks)-1]
	c.open, c.blockFault, c.lastLine = false, nil, last.line
}

func (c *cleaner) closeBlock() {
	if c.fault == nil {
		c.fault = c.blockFault
	}
	c.open = false
}

// skipped lists the skipped text that held numbers.
type skipped struct {
	shown []text.Message
	more  int
}

func (s *skipped) add(line int, content string) {
	const mostShown = 6
	switch {
	case !strings.ContainsFunc(content, isDigit):
	case len(s.shown) < mostShown:
		s.shown = append(s.shown, msgSkipped.With("line", line, "text", Excerpt(content)))
	default:
		s.more++
	}
}

func (s *skipped) notes() []text.Message {
	if s.more > 0 {
		return append(s.shown, msgSkippedMore.With("count", s.more))
	}
	return s.shown
}

// Excerpt shortens the user's text for a message.
func Excerpt(content string) string {
	const longest = 30
	content = strings.TrimSpace(content)
	count := 0
	for at := range content {
		if count++; count > longest {
			return content[:at] + "..."
		}
	}
	return content
}

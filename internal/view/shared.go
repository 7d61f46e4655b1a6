package view

import (
	"regexp"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// StyleSheet is what another page needs to look like a replay: the boards' styles, and the colours
// of both themes. The class "dark" on the root chooses the dark one.
func StyleSheet() string {
	colours := regexp.MustCompile(`(?m)^:root[^{]*\{[^}]*\}`).FindAllString(pageCSS, -1)
	return boardCSS + strings.Join(colours, "\n")
}

// A Drawing is one board for a page that has the StyleSheet.
type Drawing struct {
	SVG      string   `json:"svg"`
	Captions []string `json:"captions"`
	Legend   []Sign   `json:"legend"`
}

// A Sign is one entry of a legend.
type Sign struct {
	SVG     string `json:"svg"`
	Meaning string `json:"meaning"`
}

// Start draws the board with which the run begins.
func (r *Run) Start(language text.Language) Drawing {
	wrap := func(viewBox, markup string) string {
		return `<svg xmlns="http://www.w3.org/2000/svg" class="board" aria-hidden="true" viewBox="` + viewBox + `">` + markup + "</svg>"
	}
	first := r.panels(language, 0)[0].frame
	b := r.scene.backdrop(first)
	drawing := Drawing{SVG: wrap(b.ViewBox, b.Markup+r.painter().paint(first, nil)), Captions: text.All(r.scene.captions(first), language)}
	for _, s := range r.scene.shownIn([]*frame.Frame{first}).samples() {
		drawing.Legend = append(drawing.Legend, Sign{wrap("-52 -52 104 104", s.onCell()), text.Word(s.meaning, language)})
	}
	return drawing
}

package workbench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"sangeo/internal/atomicfile"
	"sangeo/internal/decode"
)

const metadataFile = "metadata.yaml"

// Promises are the user's word on what no file of a folder can show.
type Promises struct {
	FormatIsComplete bool  `yaml:"formatIsComplete"` // format.txt states every promise of the statement
	SeveralAnswers   *bool `yaml:"isSpecialJudge"`   // nil if the user has not said
}

// ReadPromises returns what a folder's metadata.yaml says, which is nothing if there is no such file.
func ReadPromises(dir string) (Promises, error) {
	_, promises, err := readMetadata(dir)
	return promises, err
}

// SetPromises keeps the promises in a folder's metadata.yaml. The file's other keys and its comments stay.
func SetPromises(dir string, promises Promises) error {
	source, before, err := readMetadata(dir)
	if err != nil || promises.equal(before) {
		return err
	}
	if source, err = promises.writtenIn(source); err != nil {
		return err
	}
	return atomicfile.Replace(filepath.Join(dir, metadataFile), []byte(source))
}

func (p Promises) equal(q Promises) bool {
	if p.SeveralAnswers == nil || q.SeveralAnswers == nil {
		return p == q
	}
	return p.FormatIsComplete == q.FormatIsComplete && *p.SeveralAnswers == *q.SeveralAnswers
}

func readMetadata(dir string) (source string, promises Promises, err error) {
	path := filepath.Join(dir, metadataFile)
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", promises, err
	}
	source = strings.ReplaceAll(decode.Text(data), "\r\n", "\n")
	if err := yaml.Unmarshal([]byte(source), &promises); err != nil {
		return "", promises, msgInitInFile.With("path", path, "why", err)
	}
	return source, promises, nil
}

// writtenIn returns the text of a metadata.yaml with the promises in it.
func (p Promises) writtenIn(source string) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(source), &document); err != nil {
		return "", err
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode { // no keys yet
		document = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.MappingNode}}}
		for line := range strings.Lines(source) {
			if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
				document.HeadComment += line + "\n"
			}
		}
	}
	var complete *bool
	if p.FormatIsComplete {
		complete = &p.FormatIsComplete
	}
	setKey(&document, "formatIsComplete", complete)
	setKey(&document, "isSpecialJudge", p.SeveralAnswers)
	if len(document.Content[0].Content) == 0 { // YAML would write {}, to which no line can be added
		return joinComments(document.HeadComment, document.FootComment) + "\n", nil
	}
	written, err := yaml.Dump(&document, yaml.WithIndent(2))
	return string(written), err
}

// setKey removes the key if the value is nil. Its comments then go to the end of the file.
func setKey(document *yaml.Node, name string, value *bool) {
	keys := document.Content[0]
	at := 0
	for at < len(keys.Content) && keys.Content[at].Value != name {
		at += 2
	}
	if at == len(keys.Content) {
		keys.Content = append(keys.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, &yaml.Node{})
	}
	key, old := keys.Content[at], keys.Content[at+1]
	if value != nil {
		*old = yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatBool(*value), LineComment: old.LineComment}
		return
	}
	document.FootComment = joinComments(key.HeadComment, old.LineComment, key.FootComment, document.FootComment)
	keys.Content = slices.Delete(keys.Content, at, at+2)
}

func joinComments(comments ...string) string {
	return strings.Join(slices.DeleteFunc(comments, func(comment string) bool { return comment == "" }), "\n")
}

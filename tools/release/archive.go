package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// An archive unpacks to one folder.
type archive struct {
	folder  string
	changed time.Time
	members []member
}

type member struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func (a archive) zip() ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, m := range a.members {
		header := &zip.FileHeader{Name: a.folder + "/" + m.name, Method: zip.Deflate, Modified: a.changed}
		header.SetMode(m.mode)
		file, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return packed.Bytes(), err
}

func (a archive) tarball() ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	writer := tar.NewWriter(compressor)
	for _, m := range a.members {
		header := &tar.Header{Name: a.folder + "/" + m.name, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: a.changed}
		if err := writer.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(writer.Close(), compressor.Close())
	return packed.Bytes(), err
}

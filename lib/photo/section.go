package photo

import (
	"errors"
	"io"
)

const (
	// headBytes is the first read of a file. It is enough for the header of most photos.
	headBytes = 64 << 10
	// blockBytes is the least that a later read fetches, so that neighbouring fields cost one read.
	blockBytes = 4 << 10
)

// section is a run of a file's bytes, which are read only when they are asked for. The zero value is empty.
type section struct {
	file          *lazyFile
	start, length int64
}

// lazyFile remembers a file's start and the block that was read last.
type lazyFile struct {
	from        io.ReaderAt
	size        int64
	head, block []byte
	blockAt     int64
	// err is the first failed read. Every read after it gives no bytes.
	err error
}

// onDisk returns the whole of a file, and reads its start.
func onDisk(from io.ReaderAt, size int64) section {
	file := &lazyFile{from: from, size: size}
	file.head = file.fetch(0, headBytes)
	return section{file: file, length: size}
}

func inMemory(data []byte) section {
	return section{file: &lazyFile{size: int64(len(data)), head: data}, length: int64(len(data))}
}

// part returns as much of a run of bytes as lies within the section.
func (s section) part(at, length int64) section {
	if at < 0 || at > s.length || length < 0 {
		return section{}
	}
	return section{s.file, s.start + at, min(length, s.length-at)}
}

// from returns the rest of the section.
func (s section) from(at int64) section { return s.part(at, s.length) }

// read returns as much of a run of bytes as lies within the section. The caller must not change them.
func (s section) read(at, length int64) []byte {
	if s = s.part(at, length); s.length == 0 {
		return nil
	}
	f, end := s.file, s.start+s.length
	if end <= int64(len(f.head)) {
		return f.head[s.start:end:end]
	}
	if s.start < f.blockAt || end > f.blockAt+int64(len(f.block)) {
		f.block, f.blockAt = f.fetch(s.start, max(s.length, blockBytes)), s.start
	}
	if f.err != nil {
		return nil
	}
	return f.block[s.start-f.blockAt:][:s.length:s.length]
}

func (s section) hasPrefix(prefix string) bool {
	return string(s.read(0, int64(len(prefix)))) == prefix
}

func (f *lazyFile) fetch(at, length int64) []byte {
	if f.err != nil {
		return nil
	}
	block := make([]byte, min(length, f.size-at))
	if n, err := f.from.ReadAt(block, at); n < len(block) {
		if f.err = err; err == nil || errors.Is(err, io.EOF) {
			f.err = io.ErrUnexpectedEOF // The file has shrunk since it was measured.
		}
		return nil
	}
	return block
}

package jogak

import (
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
)

// Code that asks which game a room is needs that game's value, or its state.
func TestOnlyAGamesOwnFilesAskForIt(t *testing.T) {
	var files []string
	for _, pattern := range []string{"model/*.go", "storage/*.go", "storage/*/*.go", "internal/*/*.go", "resolvers/*.go", "server/*.go", "cmd/*/*.go"} {
		found, _ := filepath.Glob(pattern) // It fails only for a bad pattern.
		files = append(files, found...)
	}
	for _, game := range model.Games() {
		name, askers := strings.ToLower(string(game)), 0
		for _, file := range files {
			if strings.HasSuffix(file, "_test.go") || !names(t, file, name+"Game", "As"+name) {
				continue
			}
			if askers++; file != filepath.Join("model", "games.go") && !strings.Contains(file, name) {
				t.Errorf("%s asks whether a room is of the game %s", file, game)
			}
		}
		if askers < 2 {
			t.Errorf("not even the table and its own files name %s, so this test is looking for the wrong names", game)
		}
	}
}

// names reports whether a file's code has one of some identifiers, in any case.
func names(t *testing.T, file string, identifiers ...string) bool {
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		for _, identifier := range identifiers {
			if kind == token.IDENT && strings.EqualFold(text, identifier) {
				return true
			}
		}
	}
	return false
}

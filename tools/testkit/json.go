package testkit

import (
	"encoding/json"
	"strconv"
	"strings"
)

// JSON is a decoded value that is read by paths such as "room.players.0.id". What is missing reads as zero.
type JSON struct{ Value any }

// At returns the value at a path. The empty path is the value itself.
func (j JSON) At(path string) JSON {
	value := j.Value
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		list, _ := value.([]any)
		object, _ := value.(map[string]any)
		value = object[step]
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		}
	}
	return JSON{value}
}

func as[T any](j JSON, path string) T {
	value, _ := j.At(path).Value.(T)
	return value
}

// Str returns the string at a path.
func (j JSON) Str(path string) string { return as[string](j, path) }

// Float returns the number at a path.
func (j JSON) Float(path string) float64 { return as[float64](j, path) }

// Int returns the whole number at a path.
func (j JSON) Int(path string) int { return int(j.Float(path)) }

// Bool returns the truth value at a path.
func (j JSON) Bool(path string) bool { return as[bool](j, path) }

// IsNull reports whether there is null, or nothing, at a path.
func (j JSON) IsNull(path string) bool { return j.At(path).Value == nil }

// List returns the items at a path.
func (j JSON) List(path string) (items []JSON) {
	for _, item := range as[[]any](j, path) {
		items = append(items, JSON{item})
	}
	return items
}

// String is the value as JSON with sorted keys, fit for comparing.
func (j JSON) String() string {
	text, _ := json.Marshal(j.Value) // It was decoded from JSON.
	return string(text)
}

// Result is the response to an operation with one root field.
type Result struct {
	// JSON is the root field's value.
	JSON
	// Whole is the response, with its data and errors.
	Whole JSON
}

func resultOf(whole JSON) Result {
	r := Result{Whole: whole}
	for _, value := range as[map[string]any](whole, "data") {
		r.Value = value
	}
	return r
}

// Code is the code of the first top-level error, or else of the first refusal, or empty.
func (r Result) Code() string {
	if !r.Whole.IsNull("errors") {
		return r.Whole.Str("errors.0.extensions.code")
	}
	return r.Str("userErrors.0.code")
}

// Failed reports whether there is an error or a refusal.
func (r Result) Failed() bool { return !r.Whole.IsNull("errors") || r.Code() != "" }

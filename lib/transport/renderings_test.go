package transport

import (
	"fmt"
	"testing"

	"github.com/99designs/gqlgen/graphql"
)

func TestSubscriptionsHaveOneShapeUnlessTheyWouldRenderDifferently(t *testing.T) {
	const query = `
		subscription A($after: Int, $tag: Boolean!, $size: Int) { changed(after: $after) { ...M picture(size: $size) } }
		subscription B { changed { id } }
		fragment M on Member { tag @include(if: $tag) }`
	h := newHandler()
	shapeFor := func(name string, after int, tag bool, size int) shape {
		op, errs := h.prepare(&graphql.RawParams{Query: query, OperationName: name, Variables: map[string]any{"after": after, "tag": tag, "size": size}})
		if errs != nil {
			t.Fatal(errs)
		}
		return shapeOf(op)
	}
	usual := shapeFor("A", 1, true, 1)
	for name, test := range map[string]struct {
		shape shape
		same  bool
	}{
		"the root's argument":    {shapeFor("A", 2, true, 1), true},
		"a directive's argument": {shapeFor("A", 1, false, 1), false},
		"a field's argument":     {shapeFor("A", 1, true, 2), false},
		"the operation":          {shapeFor("B", 1, true, 1), false},
	} {
		if (test.shape == usual) != test.same {
			t.Errorf("after a change of %s, the shape should be the same: %t", name, test.same)
		}
	}
}

func TestARenderingIsSharedOnlyByTheSameKeyAndShape(t *testing.T) {
	all := newRenderings()
	render := func(key any, shapeByte byte, own string, shareable bool) string {
		return string(all.share(key, shape{shapeByte}, func() ([]byte, bool) { return []byte(own), shareable }))
	}
	got := []string{
		render(1, 1, "a", true), render(1, 1, "b", true), render(1, 2, "c", true), render(2, 1, "d", true),
		render(nil, 1, "e", true), render(nil, 1, "f", true), render(3, 1, "g", false), render(3, 1, "h", true),
	}
	if want := "[a a c d e f g h]"; fmt.Sprint(got) != want {
		t.Errorf("renderings %v, want %v", got, want)
	}
}

package transport

import (
	"crypto/sha256"
	"fmt"
	"io"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"
)

// A rendering is wanted only for the moment in which a change reaches its subscribers.
const renderingsKept = 512

// renderings keeps the text of the latest small updates that have a key.
type renderings struct {
	latest *lru.Cache[renderingKey, *rendering]
}

type renderingKey struct {
	update any
	shape  shape
}

type rendering struct {
	mu   sync.Mutex
	text []byte
}

func newRenderings() *renderings {
	latest, _ := lru.New[renderingKey, *rendering](renderingsKept) // It fails only for a size below 1.
	return &renderings{latest: latest}
}

// share returns an update's text, and calls render only if no other subscription has done so.
func (all *renderings) share(update any, shape shape, render func() (text []byte, shareable bool)) []byte {
	if update == nil {
		text, _ := render()
		return text
	}
	key := renderingKey{update: update, shape: shape}
	r, found := all.latest.Peek(key)
	if !found {
		r = new(rendering)
		if earlier, raced, _ := all.latest.PeekOrAdd(key, r); raced {
			r = earlier
		}
	}
	// Those who wait here would otherwise be rendering the same thing.
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.text != nil {
		return r.text
	}
	text, shareable := render()
	if shareable {
		r.text = text
	}
	return text
}

// shape is the same for two subscriptions if they would render one value as the same text.
type shape [sha256.Size]byte

// shapeOf covers the query and its variables, less those that only the root field takes. They
// choose the stream and where it starts, and the update's key stands for that.
func shapeOf(op *operation) shape {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q", op.Operation.Position.Src.Input, op.Operation.Name)
	root := graphql.CollectFields(&op.OperationContext, op.Operation.SelectionSet, []string{"Subscription"})[0]
	writeVariables(hash, op, op.Operation.SelectionSet, root.Field)
	for _, fragment := range op.Doc.Fragments {
		writeVariables(hash, op, fragment.SelectionSet, root.Field)
	}
	return shape(hash.Sum(nil))
}

// writeVariables writes the value of every argument in a set's directives and fields, but for the root's.
func writeVariables(w io.Writer, op *operation, set ast.SelectionSet, root *ast.Field) {
	for _, selection := range set {
		var arguments ast.ArgumentList
		var directives ast.DirectiveList
		var inner ast.SelectionSet
		switch s := selection.(type) {
		case *ast.Field:
			if directives, inner = s.Directives, s.SelectionSet; s != root {
				arguments = append(arguments, s.Arguments...)
			}
		case *ast.InlineFragment:
			directives, inner = s.Directives, s.SelectionSet
		case *ast.FragmentSpread:
			directives = s.Directives
		}
		for _, directive := range directives {
			arguments = append(arguments, directive.Arguments...)
		}
		for _, argument := range arguments {
			value, _ := argument.Value.Value(op.Variables) // Only a bad literal fails, and the query's text covers that.
			fmt.Fprintf(w, " %#v", value)
		}
		writeVariables(w, op, inner, root)
	}
}

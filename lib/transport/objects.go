package transport

import "github.com/vektah/gqlparser/v2/ast"

// objectType is an object type's name, and then the names of its interfaces and unions. A fragment
// on any of them applies to it.
type objectType []string

func (o objectType) name() string { return o[0] }

// possibleObjects returns, for each object, interface and union, the object types that a value of it can have.
func possibleObjects(schema *ast.Schema) map[string][]objectType {
	possible := map[string][]objectType{}
	for _, definition := range schema.Types {
		if definition.Kind != ast.Object {
			continue
		}
		object := objectType{definition.Name}
		for _, abstract := range schema.GetImplements(definition) {
			object = append(object, abstract.Name)
		}
		for _, name := range object {
			possible[name] = append(possible[name], object)
		}
	}
	return possible
}

// rootOf is the type that an operation's own fields are selected on.
func (h *Handler) rootOf(op *operation) objectType {
	root := h.documents.schema.Query
	if op.is(ast.Mutation) {
		root = h.documents.schema.Mutation
	} else if op.is(ast.Subscription) {
		root = h.documents.schema.Subscription
	}
	return h.objects[root.Name][0]
}

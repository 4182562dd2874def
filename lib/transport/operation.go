package transport

import (
	"cmp"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/validator"
)

const (
	maxRequestErrors     = 20
	maxErrorMessageBytes = 1 << 10
)

// operation is a request that is valid and within the limits.
type operation struct {
	graphql.OperationContext
	document *document
}

func (op *operation) is(kind ast.Operation) bool { return op.Operation.Operation == kind }

// prepare parses and validates a request, and checks it against the limits.
func (h *Handler) prepare(params *graphql.RawParams) (*operation, gqlerror.List) {
	if errs := h.recall(params); errs != nil {
		return nil, errs
	}
	doc, cached := h.documents.latest.Get(params.Query)
	if !cached {
		tokens, err := countTokens(params.Query)
		if err != nil {
			return nil, h.errorList(err)
		}
		var errs gqlerror.List
		if doc, errs = h.parse(params.Query, tokens); errs != nil {
			return nil, errs
		}
	}

	op := &operation{document: doc}
	op.Doc, op.Operation = doc.QueryDocument, doc.Operations.ForName(params.OperationName)
	if op.Operation == nil && params.OperationName == "" {
		return nil, withCode(errcode.ValidationFailed, gqlerror.Errorf("The document has several operations. Choose one with operationName."))
	} else if op.Operation == nil {
		return nil, withCode(errcode.ValidationFailed, gqlerror.Errorf("operation %s not found", params.OperationName))
	}
	var err error
	if op.Variables, err = validator.VariableValues(h.documents.schema, op.Operation, params.Variables); err != nil {
		return nil, withCode(errcode.ValidationFailed, gqlerror.WrapIfUnwrapped(err))
	}
	if err := h.check(op); err != nil {
		return nil, h.errorList(err)
	}
	return op, nil
}

// check judges the cost first, which bounds the work of the other checks.
func (h *Handler) check(op *operation) error {
	if err := h.checkCost(op); err != nil {
		return err
	}
	return cmp.Or(checkOneStream(&op.OperationContext), checkVariables(h.documents.schema, &op.OperationContext))
}

// withCode makes gqlparser's errors fit to send. They quote the request, so they are cut short.
func withCode(code string, errs ...*gqlerror.Error) gqlerror.List {
	errs = errs[:min(len(errs), maxRequestErrors)]
	for _, err := range errs {
		errcode.Set(err, code)
		err.Message = cutText(err.Message, maxErrorMessageBytes)
	}
	return errs
}

func cutText(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

var updatePromises = flag.Bool("update", false, "rewrite testdata/promises.txt")

const (
	moduleRoot   = "../.."
	promisesFile = "testdata/promises.txt"
	howToRecord  = "go test -tags gocv_specific_modules ./cmd/inkdoku -run Promises -update"
)

// promises are what programs written against a release rely on, a line for each.
type promises []string

func (p *promises) add(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

func TestPromisesAreKept(t *testing.T) {
	var today promises
	today.addCommandLine()
	today.addHTTP(t)
	today.addGoPackages(t)
	slices.Sort(today)
	today = slices.Compact(today)
	if *updatePromises {
		if err := os.WriteFile(promisesFile, []byte(strings.Join(today, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}

	file, err := os.ReadFile(promisesFile)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := without(recorded, today); broken != "" {
		t.Errorf("these have gone or changed, which breaks programs that use them:\n%s", broken)
	}
	if added := without(today, recorded); added != "" {
		t.Errorf("these are new:\n%s\nIf they can be kept for good, record them: %s", added, howToRecord)
	}
}

func without(lines, others []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) }), "\n")
}

func (p *promises) addCommandLine() {
	root := silentParser().Model.Node
	for _, command := range append(root.Children, root) {
		for position, argument := range command.Positional {
			p.add("cli %s argument %d, many: %v", command.Name, position+1, argument.IsSlice())
		}
		for _, flag := range command.Flags {
			value := map[bool]string{false: "=VALUE"}[flag.IsBool()]
			p.add("cli %s --%s%s", command.Name, flag.Name, value)
			if flag.Short != 0 {
				p.add("cli %s -%c is --%s", command.Name, flag.Short, flag.Name)
			}
		}
	}
}

// addHTTP reads openapi.yaml, which the tests of package api hold to what is served.
func (p *promises) addHTTP(t *testing.T) {
	document, err := openapi3.NewLoader().LoadFromFile(moduleRoot + "/api/openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			p.addOperation("http "+method+" "+path, operation)
		}
	}
	for name, schema := range document.Components.Schemas {
		p.addSchema("json "+name, schema)
	}
}

func (p *promises) addOperation(route string, operation *openapi3.Operation) {
	for _, parameter := range operation.Parameters {
		p.add("%s ?%s", route, parameter.Value.Name)
	}
	if operation.RequestBody != nil {
		for mediaType, body := range operation.RequestBody.Value.Content {
			p.addSchema(route+" takes "+mediaType, body.Schema)
		}
	}
	success := operation.Responses.Status(200).Value
	for mediaType, body := range success.Content {
		p.addSchema(route+" gives "+mediaType, body.Schema)
	}
	for header := range success.Headers {
		p.add("%s gives header %s", route, header)
	}
}

func (p *promises) addSchema(name string, schema *openapi3.SchemaRef) {
	if schema.Ref != "" {
		p.add("%s: %s", name, filepath.Base(schema.Ref))
		return
	}
	for _, kind := range schema.Value.Type.Slice() {
		p.add("%s: %s", name, kind)
	}
	for _, value := range schema.Value.Enum {
		p.add("%s = %v", name, value)
	}
	for _, choice := range schema.Value.OneOf {
		p.addSchema(name, choice)
	}
	if schema.Value.Items != nil {
		p.addSchema(name+"[]", schema.Value.Items)
	}
	for field, property := range schema.Value.Properties {
		p.addSchema(name+"."+field, property)
	}
}

func (p *promises) addGoPackages(t *testing.T) {
	err := fs.WalkDir(os.DirFS(moduleRoot), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && (name == "internal" || name == "testdata" || name == "node_modules" || name[0] == '.' && path != ".") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(moduleRoot, path), nil, 0)
		if err == nil && file.Name.Name != "main" {
			for _, declaration := range file.Decls {
				p.addDeclaration("go "+filepath.Dir(path)+".", declaration)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (p *promises) addDeclaration(prefix string, declaration ast.Decl) {
	switch declaration := declaration.(type) {
	case *ast.FuncDecl:
		if declaration.Recv != nil {
			receiver := types.ExprString(declaration.Recv.List[0].Type)
			if !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
				return
			}
			prefix += "(" + receiver + ")."
		}
		if declaration.Name.IsExported() {
			p.add("%s%s %s", prefix, declaration.Name, typeText(declaration.Type))
		}
	case *ast.GenDecl:
		for _, spec := range declaration.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				p.addType(prefix, spec)
			case *ast.ValueSpec:
				p.addValues(prefix, declaration.Tok, spec)
			}
		}
	}
}

func (p *promises) addType(prefix string, spec *ast.TypeSpec) {
	if !spec.Name.IsExported() {
		return
	}
	structure, isStruct := spec.Type.(*ast.StructType)
	if !isStruct { // an interface is one line, as a new method would break its implementers
		p.add("%s%s type %s", prefix, spec.Name, typeText(spec.Type))
		return
	}
	p.add("%s%s type struct", prefix, spec.Name)
	for _, field := range structure.Fields.List {
		if embedded := typeText(field.Type); field.Names == nil {
			p.add("%s%s embeds %s", prefix, spec.Name, embedded)
		}
		for _, name := range field.Names {
			if name.IsExported() {
				p.add("%s%s.%s %s", prefix, spec.Name, name, typeText(field.Type))
			}
		}
	}
}

func (p *promises) addValues(prefix string, kind token.Token, spec *ast.ValueSpec) {
	for i, name := range spec.Names {
		if !name.IsExported() {
			continue
		}
		line := fmt.Sprintf("%s%s %s", prefix, name, kind)
		if spec.Type != nil {
			line += " " + typeText(spec.Type)
		}
		if kind == token.CONST && i < len(spec.Values) {
			line += " = " + types.ExprString(spec.Values[i])
		}
		p.add("%s", line)
	}
}

// typeText leaves out the names of parameters, which callers cannot depend on.
func typeText(expression ast.Expr) string {
	ast.Inspect(expression, func(node ast.Node) bool {
		if signature, ok := node.(*ast.FuncType); ok {
			dropNames(signature.Params)
			dropNames(signature.Results)
		}
		return true
	})
	return types.ExprString(expression)
}

func dropNames(list *ast.FieldList) {
	if list == nil {
		return
	}
	var unnamed []*ast.Field
	for _, field := range list.List {
		unnamed = append(unnamed, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(1, len(field.Names)))...)
	}
	list.List = unnamed
}

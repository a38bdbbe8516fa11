// Command lintheaders reports each if and switch whose header does anything but
// declare what its condition tests. It reads every Go file below the working folder.
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	faults, err := lintFolder(".")
	if err != nil {
		fmt.Fprintln(os.Stderr, "lintheaders:", err)
		os.Exit(1)
	}
	for _, position := range faults {
		fmt.Printf("%s: a header may only declare what its condition tests: give this statement its own line\n", position)
	}
	if len(faults) > 0 {
		os.Exit(1)
	}
}

func lintFolder(root string) (faults []token.Position, err error) {
	files := token.NewFileSet()
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{".git", "bin", "dist"}, entry.Name()) {
			return filepath.SkipDir
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, statement := range unrelatedWork(file) {
			faults = append(faults, files.Position(statement.Pos()))
		}
		return nil
	})
	return faults, err
}

// unrelatedWork returns the header statements that break the rule.
func unrelatedWork(file *ast.File) (statements []ast.Stmt) {
	for node := range ast.Preorder(file) {
		header, tested := headerOf(node)
		if header != nil && !declaresOnly(header, namesIn(tested)) {
			statements = append(statements, header)
		}
	}
	return statements
}

// headerOf returns the statement before an if's or a switch's semicolon, and all that is then tested.
func headerOf(node ast.Node) (header ast.Stmt, tested []ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init, []ast.Node{node.Cond}
	case *ast.TypeSwitchStmt:
		return node.Init, []ast.Node{node.Assign}
	case *ast.SwitchStmt:
		if node.Tag != nil {
			tested = append(tested, node.Tag)
		}
		for _, clause := range node.Body.List {
			for _, value := range clause.(*ast.CaseClause).List {
				tested = append(tested, value)
			}
		}
		return node.Init, tested
	default:
		return nil, nil
	}
}

func namesIn(nodes []ast.Node) map[string]bool {
	names := map[string]bool{}
	for _, root := range nodes {
		for node := range ast.Preorder(root) {
			if name, ok := node.(*ast.Ident); ok {
				names[name.Name] = true
			}
		}
	}
	return names
}

// declaresOnly needs every declared name to be tested. Of the results of one
// call, as in `n, err := f()`, one is enough.
func declaresOnly(header ast.Stmt, tested map[string]bool) bool {
	assignment, ok := header.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.DEFINE {
		return false
	}
	count := 0
	for _, name := range assignment.Lhs {
		if tested[name.(*ast.Ident).Name] {
			count++
		}
	}
	return count >= len(assignment.Rhs)
}

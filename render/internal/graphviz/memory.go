package graphviz

import (
	"bytes"
	"reflect"
	_ "unsafe" // for go:linkname

	"github.com/tetratelabs/wazero/api"
)

// instance is go-graphviz's WebAssembly instance, which it does not export.
// Only the first field is declared. Run this package's tests on any upgrade of it or of wazero.
//
//go:linkname instance github.com/goccy/go-graphviz/internal/wasm.mod
var instance *struct{ module api.Module }

// A snapshot is a copy of all of Graphviz's memory. Graphviz leaks on every
// layout, and keeps state between layouts, such as its random numbers. Rolling
// its memory back after each one cures both.
type snapshot struct {
	memory       []byte
	stackPointer uint64 // a crash would leave it lowered
}

const pageSize = 64 << 10

func saveMemory() snapshot {
	top, _ := stackPointer().Value()
	return snapshot{bytes.Clone(liveMemory()), top}
}

// A global is a variable of the instance that lives outside its memory.
type global interface {
	Value() (low, high uint64)
	SetValue(low, high uint64)
}

func stackPointer() global {
	return reflect.ValueOf(instance.module).Elem().FieldByName("Globals").Index(0).Interface().(global)
}

// deepenStack moves the stack onto new pages, until the next restore. The usual
// one is a single page, and a long chain of nodes overruns it unnoticed.
func deepenStack(size int) {
	memory := instance.module.Memory()
	if _, ok := memory.Grow(uint32(1 + size/pageSize)); ok {
		stackPointer().SetValue(uint64(memory.Size()), 0)
	}
}

func liveMemory() []byte {
	memory := instance.module.Memory()
	live, _ := memory.Read(0, memory.Size())
	return live
}

func (s snapshot) restore() {
	if live := liveMemory(); len(live) > len(s.memory) {
		// WebAssembly memory only grows, and the restored allocator would never
		// use the new pages. So cut wazero's slice a page too short, and let
		// Grow, which reuses the slice's capacity, tell the compiled code.
		clear(live[len(s.memory):])
		memory := instance.module.Memory()
		reflect.ValueOf(memory).Elem().FieldByName("Buffer").SetLen(len(s.memory) - pageSize)
		memory.Grow(1)
	}
	copy(liveMemory(), s.memory)
	stackPointer().SetValue(s.stackPointer, 0)
}

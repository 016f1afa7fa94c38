package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// What mergeSegments needs of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	// A data segment is: memory 0, i32.const, its offset, end, its length, and its bytes.
	memoryZero, i32Const, end = 0x00, 0x41, 0x0b
)

var errModule = errors.New("the go command has written WebAssembly of an unknown shape")

// mergeSegments gives a module the same initial memory as one data segment.
//
// Go's linker leaves out each run of zeros, and so writes up to 100,000 segments. Gzip packs zeros far better than
// it packs the segments' offsets, and a browser has fewer to check and to copy.
func mergeSegments(module []byte) ([]byte, error) {
	r := bytes.NewBuffer(module)
	r.Next(headerSize)
	for r.Len() > 0 {
		before := module[:len(module)-r.Len()]
		id, content := number(r), r.Next(number(r))
		if id != dataSection {
			continue
		}
		memory, err := initialMemory(content)
		if err != nil {
			return nil, err
		}
		segment := binary.AppendUvarint([]byte{1, memoryZero, i32Const, 0, end}, uint64(len(memory)))
		size := binary.AppendUvarint([]byte{dataSection}, uint64(len(segment)+len(memory)))
		return slices.Concat(before, size, segment, memory, r.Bytes()), nil
	}
	return nil, errModule
}

// initialMemory lays out the segments of a data section.
func initialMemory(section []byte) (memory []byte, err error) {
	r := bytes.NewBuffer(section)
	for range number(r) {
		kind, opcode, offset, closing, size := number(r), number(r), number(r), number(r), number(r)
		if kind != memoryZero || opcode != i32Const || closing != end || size > r.Len() {
			return nil, errModule
		}
		memory = append(memory, make([]byte, max(offset+size-len(memory), 0))...)
		copy(memory[offset:], r.Next(size))
	}
	return memory, nil
}

// number reads LEB128 that is not negative. Past the end it gives 0.
func number(r *bytes.Buffer) int {
	value, _ := binary.ReadUvarint(r)
	return int(value)
}

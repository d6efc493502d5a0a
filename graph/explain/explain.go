// Package explain says why a puzzle has the answer that it has.
package explain

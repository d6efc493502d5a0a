package graph_test

import (
	"testing"

	"rivercross/graph"
	"rivercross/internal/testpuzzle"
)

var largePuzzles = []string{
	"missionaries M=3000 C=1500 boat=50",
	"missionaries M=2000 C=1000 boat=10",
	"missionaries n=20000 boat=4",
	"missionaries n=1000000 boat=4",
	"jealous-husbands couples=14 boat=4",
	"bridge times=1..21",
	"bridge times=37,2,90,11,64,5,23,78,1,49,17,83,8,56,31,97,14,71,43,27",
}

func BenchmarkBuild(b *testing.B) {
	for _, name := range largePuzzles {
		b.Run(name, func(b *testing.B) {
			for p := testpuzzle.Load(b, name); b.Loop(); {
				testpuzzle.Build(b, p, graph.Options{})
			}
		})
	}
}

func BenchmarkBuildAndCount(b *testing.B) {
	for _, name := range largePuzzles {
		b.Run(name, func(b *testing.B) {
			for p := testpuzzle.Load(b, name); b.Loop(); {
				countPlans(b, testpuzzle.Build(b, p, graph.Options{}))
			}
		})
	}
}

package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/fsshell"
)

// Each script asks "howdah completion -- WORD..." what may follow the words so far,
// and offers files if nothing fits.
var completionScripts = map[string]string{
	"bash": `_howdah() { COMPREPLY=($(howdah completion -- "${COMP_WORDS[@]:1:COMP_CWORD}")); }
complete -o default -F _howdah howdah
`,
	"zsh": `_howdah() {
	local -a found=($(howdah completion -- "${(@)words[2,CURRENT]}"))
	if (($#found)); then compadd -a found; else _files; fi
}
compdef _howdah howdah
`,
	"fish": `complete -c howdah -a '(howdah completion -- (commandline -opc)[2..] (commandline -ct | string collect --allow-empty))'
`,
}

func runCompletion(args []string) int {
	if len(args) > 1 && args[0] == "--" {
		var lines strings.Builder
		for _, word := range complete(args[1:len(args)-1], args[len(args)-1]) {
			fmt.Fprintln(&lines, word)
		}
		return printAndFinish(lines.String())
	}
	if len(args) != 1 || completionScripts[args[0]] == "" {
		return misuse("completion takes bash, zsh or fish")
	}
	return printAndFinish(completionScripts[args[0]])
}

// optionInUsage matches an option where a usage lists it, so the two cannot drift apart.
var optionInUsage = regexp.MustCompile(`(?m)^  (-[a-zA-Z][a-zA-Z-]*)`)

// complete returns the words that start with prefix and may follow those before.
func complete(before []string, prefix string) (words []string) {
	switch line := strings.Join(before, " "); {
	case line == "":
		for _, c := range commands() {
			words = append(words, c.name)
		}
	case line == "example":
		for _, example := range examples {
			words = append(words, example.name)
		}
	case line == "completion":
		words = slices.Sorted(maps.Keys(completionScripts))
	case before[0] == "fs":
		if len(before) == 1 || strings.HasPrefix(prefix, "-") {
			words = fsshell.Complete(before[1:])
		}
	case strings.HasPrefix(prefix, "-"):
		c, _ := commandNamed(before[0])
		if c.usage != "" || c.name == "example" {
			words = []string{"-D", "-conf", "-fs", "-files", "-archives", "-help"}
		}
		for _, match := range optionInUsage.FindAllStringSubmatch(c.usage, -1) {
			words = append(words, match[1])
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, prefix) })
}

#compdef rivercross
_rivercross() {
    local -a typed offer
    typed=("${(@Q)words[1,CURRENT-1]}" "${(Q)PREFIX}")
    typed=("${(@)typed/#\~\//$HOME/}")
    offer=("${(@f)$("${typed[1]}" __complete "${(@)typed[2,-1]}" 2>/dev/null)}")
    local kind=$offer[1] before=$compstate[nmatches]
    shift offer
    compadd -S '' -- ${(M)offer:#*=}
    compadd -- ${offer:#*=}
    if [[ $kind == files ]]; then
        compset -P '-*='
        _files
    fi
    (( compstate[nmatches] > before ))
}

if [[ $funcstack[1] == _rivercross ]]; then
    _rivercross "$@" # loaded from a folder of $fpath
else
    (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
    compdef _rivercross rivercross
fi

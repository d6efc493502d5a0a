# bash completion for rivercross
_rivercross() {
    # COMP_WORDS is also split at "=" and keeps its quotes, so split the line again.
    local line=${COMP_LINE:0:COMP_POINT} words=() word= quote= kind char i
    for ((i = 0; i < ${#line}; i++)); do
        char=${line:i:1}
        case $quote$char in
        \\ | \"\\) word+=${line:$((++i)):1} ;;
        \' | \") quote=$char ;;
        \'\' | \"\") quote= ;;
        [[:space:]]) [[ $word ]] && words+=("$word"); word= ;;
        *) word+=$char ;;
        esac
    done
    words+=("$word")
    words=("${words[@]/#\~\//$HOME/}")

    COMPREPLY=()
    {
        read -r kind
        while IFS= read -r word; do
            # Readline replaces only what follows "=".
            [[ $word == -*=* && $COMP_WORDBREAKS == *=* ]] && word=${word#*=}
            COMPREPLY+=("$word")
        done
    } <<<"$("${words[0]}" __complete "${words[@]:1}" 2>/dev/null)"

    # bash 3, which macOS has, lacks compopt; it falls back on files everywhere.
    if [[ $kind == files ]]; then
        ((${#COMPREPLY[@]})) || return 0
        compopt -o filenames 2>/dev/null
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
    else
        compopt +o default 2>/dev/null
        [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null
    fi
    return 0
}
complete -o default -F _rivercross rivercross

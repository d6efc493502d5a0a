# fish completion for rivercross
function __rivercross_complete
    set -l typed (commandline -opc | string replace -r '^~/' "$HOME/")
    set -l unfinished (commandline -ct)
    set -l program $typed[1]
    set -e typed[1]
    set -l offer ($program __complete $typed "$unfinished" 2>/dev/null)
    string join \n -- $offer[2..-1]
    if test "$offer[1]" = files
        # fish completes paths for a command that it knows nothing of.
        complete -C "__rivercross_paths $unfinished"
    end
end
complete -c rivercross -f -a '(__rivercross_complete)'

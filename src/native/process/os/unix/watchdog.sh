# shellcheck shell=sh
# Waits for the judge to die, and then ends what it left running and removes $SCRATCH.

# The judge sends "started GROUP" and "ended GROUP". Its death closes the pipe.
groups=' '
while read -r event group; do
    case $event in
    started) groups="$groups$group " ;;
    ended) groups="${groups%% "$group" *} ${groups#* "$group" }" ;;
    esac
done

for group in $groups; do
    kill -s KILL -- "-$group"
done

# On Linux, a process that has left its group is still known by its temporary folder.
for _ in 1 2 3; do
    grep -lF -- "TMPDIR=$SCRATCH/" /proc/[0-9]*/environ | while IFS=/ read -r _ _ process _; do
        kill -s KILL "$process"
    done
done

rm -rf -- "$SCRATCH"

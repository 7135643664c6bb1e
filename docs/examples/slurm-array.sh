#!/bin/sh
# Counts in parts as a Slurm job array. A task that is killed or requeued goes on from its checkpoint.
# usage: sbatch --array=1-64 slurm-array.sh --board 22 --count 22
# then:  boardwalk-cli merge part-*.json
#SBATCH --job-name=boardwalk
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -eu
part=$SLURM_ARRAY_TASK_ID

# To rerun only some tasks, set PARTS to the number in the first array.
boardwalk-cli place "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$part/${PARTS:-$SLURM_ARRAY_TASK_MAX}" --checkpoint "checkpoint-$part.json" >"part-$part.tmp"
mv "part-$part.tmp" "part-$part.json"

from dicelab.cli import main

main(prog_name="dicelab")

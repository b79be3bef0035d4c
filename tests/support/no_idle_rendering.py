"""`narrator`, without rendering a whole game ahead: games side by side need the cores."""

from narrator.cli.main import main as real_main
from narrator.session import runner


def main():
    runner.render_ahead = lambda *_: None
    real_main()


if __name__ == "__main__":
    main()

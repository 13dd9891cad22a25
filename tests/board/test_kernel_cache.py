import subprocess
import sys

KERNELS = """
from studwise.board.columns import kernel
from limits import MOST

@kernel("i8()")
def most():
    return MOST

print(most(), sum(most.stats.cache_hits.values()))
"""


def test_a_cached_kernel_follows_a_number_that_it_imports(tmp_path):
    (tmp_path / "kernels.py").write_text(KERNELS)

    def answer_and_hits(most):
        (tmp_path / "limits.py").write_text(f"MOST = {most}")
        command = [sys.executable, "-B", str(tmp_path / "kernels.py")]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    assert [answer_and_hits(most) for most in (5, 5, 6)] == [["5", "0"], ["5", "1"], ["6", "0"]]

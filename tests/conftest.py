import os

from hypothesis import settings

from trix_desktop.workers.blas import limit_blas_threads

limit_blas_threads()
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, max_examples=20, deadline=None, database=None)
settings.load_profile("seeded")

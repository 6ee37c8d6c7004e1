name: Install Qt's system libraries
description: tools/run.py would ask before using sudo, and a runner cannot answer.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get update
        python -c 'from trix_desktop.system_libraries import BASE, SOUND, X11
        print(*(BASE | SOUND | X11).values())' | xargs sudo apt-get install --yes

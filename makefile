# make run     the bot if DISCORD_TOKEN is set, here or in .env; otherwise the playground
# make test    lint, types, assembly up to date, and the tests that a change needs
# make test-all  those, and the tests that are tagged exhaustive
# make games   assemble asm/ into the checked-in executables
# make bench   benchmarks        make soak   200 kills
# make mutants  checks that the exercises' cases catch every changed reference
# make image, make unit, make arm-host  as root: play through deploy/, or on an emulated ARM host
# Each target installs what it needs.

CROSS ?= arm-linux-gnueabihf-
# For a variant: make build/mastermind ASFLAGS="--defsym COLORS=8"
ASFLAGS ?=
BUILD ?= build
# The commit of each release.
RELEASES := ad9d2be 3fcee94 1d444d7

LIBRARY := $(sort $(wildcard asm/lib/*.s))
# These are linked only into a game that uses them.
EXTRAS := $(sort $(wildcard asm/lib/extra/*.s))
# Each game, and where its executable is checked in.
SHIPPED := hangman:asm/bin/hangman mastermind:asm/bin/mastermind \
  super-mastermind:asm/bin/super-mastermind wordmind:asm/bin/wordmind nim:cartridges/nim/game
GAMES := $(foreach pair,$(SHIPPED),$(BUILD)/$(firstword $(subst :, ,$(pair))))

.PHONY: run test test-all exhaustive test-tools games check-games bench soak mutants image unit arm-host tarball compile installed released assembler always
.NOTPARALLEL:
.DEFAULT_GOAL := games

run: compile
	@sh scripts/install.sh engine libc lab
	@node dist/cli/run.js

test: test-tools check-games
	npm run lint
	npm test -- --tags-filter='!exhaustive'

test-all: test exhaustive

# vitest would load every file to find the tag, so it is given only those that have the word.
exhaustive: test-tools installed released
	npm test -- --tags-filter=exhaustive $$(grep -rl --include='*.test.ts' exhaustive tests)

test-tools: compile
	@sh scripts/install.sh unicorn assembler lab qemu redis sqlite openssl chromium

bench: compile released
	@sh scripts/install.sh unicorn assembler lab qemu redis openssl
	npm run bench

soak: compile
	@sh scripts/install.sh unicorn lab redis
	ARMCADE_KILLS=200 npx vitest run tests/faults/kill.test.ts

mutants: compile
	@sh scripts/install.sh unicorn libc lab
	npx tsx tests/features/lab/judge/mutants.ts

HOSTING := npx vitest run --config tests/hosting/vitest.config.ts
ARM_COMPILER := m4 gcc-arm-linux-gnueabihf libc6-dev-armhf-cross

image: compile
	@sh scripts/install.sh unicorn lab containers
	$(call debian,image,--variant=apt,passwd)
	grep -q ^node: build/debian-image/etc/passwd || chroot build/debian-image useradd --create-home node
	base=$$(buildah from scratch) && buildah add --quiet $$base build/debian-image / \
	  && buildah config --env PATH=/usr/local/bin:/usr/bin:/usr/sbin $$base \
	  && buildah commit --quiet --rm $$base armcade-base
	buildah bud --isolation chroot --format docker --build-arg BASE=localhost/armcade-base \
	  --file deploy/Dockerfile --tag armcade .
	$(HOSTING) image

unit: tarball
	@sh scripts/install.sh unicorn lab containers
	$(call debian,unit,--variant=apt,systemd dbus passwd procps bubblewrap libunicorn2t64 $(ARM_COMPILER) \
	  gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
	cp build/installed/armcade-*.tgz build/debian-unit/armcade.tgz
	chroot build/debian-unit npm install --global --ignore-scripts /armcade.tgz
	$(HOSTING) unit

arm-host: tarball
	@sh scripts/install.sh unicorn containers
	$(call debian,arm64,--variant=extract --architectures=arm64,base-files dash coreutils util-linux \
	  libc-bin bash libunicorn2t64 gcc libc6-dev $(ARM_COMPILER))
	cp build/installed/armcade-*.tgz build/debian-arm64/armcade.tgz
	sh scripts/on-arm.sh npm install --loglevel=error --global --ignore-scripts /armcade.tgz
	$(HOSTING) arm-host

# $(call debian,NAME,OPTIONS,PACKAGES) makes a Debian 13 with Node in build/debian-NAME, once.
# It finds and trusts the network as this machine does.
define debian
[ -d build/debian-$(1) ] || { mkdir -p build && rm -rf --one-file-system build/debian-$(1).new \
  && mmdebstrap --quiet $(2) --include="nodejs npm $(3)" trixie build/debian-$(1).new \
  && mv build/debian-$(1).new build/debian-$(1); }
cp /etc/hosts /etc/resolv.conf build/debian-$(1)/etc/
cp $${NODE_EXTRA_CA_CERTS:-/etc/ssl/certs/ca-certificates.crt} build/debian-$(1)/etc/npm-ca.crt
printf 'cafile=/etc/npm-ca.crt\nregistry=%s\n' "$$(npm config get registry)" > build/debian-$(1)/root/.npmrc
endef

# The compiler checks the types.
compile: node_modules/.package-lock.json
	npm run --silent build

node_modules/.package-lock.json: package-lock.json
	@echo "Installing the npm packages in package-lock.json"
	npm ci --include=dev --ignore-scripts

games: $(GAMES)
	@for pair in $(SHIPPED); do cp $(BUILD)/$${pair%:*} $${pair#*:} || exit 1; done

check-games: $(GAMES)
	@for pair in $(SHIPPED); do \
	  cmp -s $(BUILD)/$${pair%:*} $${pair#*:} \
	    || { echo "$${pair#*:} does not match its source. Run: make games"; exit 1; }; \
	done

tarball: compile
	@rm -rf build/installed && mkdir -p build/installed && echo '{}' > build/installed/package.json
	npm pack --silent --ignore-scripts --pack-destination build/installed

# What a user gets from the tarball, for tests/cli/package.test.ts.
installed: tarball
	cd build/installed && npm install --silent --ignore-scripts --prefer-offline ./armcade-*.tgz

# Each release, for tests/upgrade/upgrade-from-*.test.ts. A copy without that history goes without.
released:
	@for commit in $(RELEASES); do \
	  folder=build/releases/$$commit; \
	  if ! git cat-file -e $$commit 2>/dev/null; then echo "Commit $$commit is not here, so upgrades from it are not run."; \
	  elif [ ! -e $$folder/built ]; then \
	    rm -rf $$folder && mkdir -p $$folder && git archive $$commit | tar -x -C $$folder \
	    && (cd $$folder && npm ci --silent --include=dev --ignore-scripts --prefer-offline \
	      && npm run --silent build && touch built) || exit 1; \
	  fi; \
	done

assembler:
	@sh scripts/install.sh assembler

# $(call assemble,FOLDER,FLAGS). It takes a moment, so a game is always rebuilt.
# The debugger reads the table of source lines. The rest of what -g adds names the builder's folder.
define assemble
@test -d asm/$(1) || { echo "There is no folder asm/$(1) to build."; exit 1; }
@rm -rf $@.objects && mkdir -p $@.objects
@for source in $(sort $(wildcard asm/$(1)/*.s)) $(LIBRARY) $(EXTRAS); do \
  object=$@.objects/$$(echo $$source | tr / -).o; \
  $(CROSS)as --fatal-warnings -g $(2) -I asm/lib -I asm/lib/extra -I asm/$(1) -o $$object $$source || exit 1; \
  case $$source in \
    asm/lib/extra/*) $(CROSS)ar rc $@.objects/extra.a $$object;; \
    *) objects="$$objects $$object";; \
  esac; \
done; $(CROSS)ld -o $@ $$objects $@.objects/extra.a
@$(CROSS)objcopy --remove-section='.debug_*' --remove-section='!.debug_line' $@
endef

# Any folder of asm/ is a game: make build/<folder>.
$(BUILD)/%: always | assembler
	$(call assemble,$*,$(ASFLAGS))

$(BUILD)/super-mastermind: always | assembler
	$(call assemble,mastermind,--defsym COLORS=8 --defsym PEGS=5 --defsym GUESSES=12)

# Tests of the reference model.

$(call tests_in,model): $(call parts,model)

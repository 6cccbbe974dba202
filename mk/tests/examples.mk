# The examples' tests, beyond their golden frames.

$(BUILD)/tests/examples/test_sprite_storm: $(RTL_OBJECTS) $(call parts,tools model) \
    | examples/sprite-storm

// Each VRAM bank has one user a clock: whoever takes a word had the bank to itself, at its own
// address, and nobody else's turn is ever a write.
`include "beam.svh"
`include "master.svh"

(* hierconn *) wire [13:0] \vram.s0_address , \vram.s1_address ;
(* hierconn *) wire \vram.i_bus_write , \vram.s1_write ;
(* hierconn *) wire \with_raster.raster.s1_valid , \with_sprites.sprites.drawer.s0_read ;

// The users of the low bank in this clock. The raster list shows its hand a clock later.
wire f_shown    = line >= 0;
wire f_fetching = f_shown && dot >= 0;
wire f_bus      = start;
wire f_map      = f_fetching && dot[2:0] == 1;
wire f_tile     = f_fetching && !dot[0];
wire f_sprite   = \with_sprites.sprites.drawer.s0_read && !o_vblank;

reg        f_other_user, f_bus_wrote, f_running;
reg [13:0] f_low_address, f_high_address;
always @(posedge clk) begin
    f_other_user <= f_bus || f_map || f_tile || f_sprite;
    f_bus_wrote  <= \vram.i_bus_write ;
    f_low_address   <= \vram.s0_address ;
    f_high_address  <= \vram.s0_address ^ (f_tile && tile_column ? 14'd4 : 14'd0);
    if (f_tile && show_affine) f_high_address <= affine_high_address;
    f_running    <= f_on && !rst;
end

always @(*) begin
    if (f_on) begin
        assert ({2'd0, f_bus} + f_map + f_tile + f_sprite <= 1);
        if (f_bus) assert (\vram.s0_address == i_wb_adr[13:0]);
        if (f_map) assert (\vram.s0_address == map_address);
        if (f_tile) assert (\vram.s0_address == (show_affine ? affine_low_address : tile_address));
        if (f_sprite) assert (\vram.s0_address == sprite_address);
        assert (\vram.i_bus_write == (f_bus && i_wb_we && !i_wb_adr[14]));
    end
    if (f_on && f_running) begin
        if (\with_raster.raster.s1_valid )
            assert (!f_other_user && f_low_address == raster_address);

        // The high bank has the same user a clock later.
        if (f_other_user || \with_raster.raster.s1_valid )
            assert (\vram.s1_address == f_high_address);
        assert (\vram.s1_write == f_bus_wrote);

        // The registers and the palette have one write port too.
        assert (!(raster_write && start));

        `F_COVER(f_bus && \vram.i_bus_write && f_shown);
        `F_COVER(f_map);
        `F_COVER(f_tile && tile_column);
        `F_COVER(f_tile && show_affine);
        `F_COVER(f_sprite && f_shown);
        `F_COVER(raster_write);
    end
end

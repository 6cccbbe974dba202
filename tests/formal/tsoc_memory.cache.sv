// The bus's handshake is kept, a store that is not allowed changes nothing, and the window always
// gives what the flash holds.
//
// The solver picks one word of the flash and its value. The RAM and the tags give arbitrary words,
// but for the two places that this word uses, which are modelled here.
`include "reset.svh"

(* anyconst *) reg [23:2] f_address;
(* anyconst *) reg [31:0] f_value;
(* anyconst *) reg [1:0]  f_size;

// ---- The CPU asks for nothing while it waits, and its early hints are true.

(* anyseq *) wire [11:0] f_offset;
(* anyseq *) wire [20:2] f_distance;
wire [25:2] f_fetch = i_leap ? i_target : i_next;
reg f_waited, f_was_claimed;
always @(posedge clk) begin
    f_waited      <= (o_video || o_io) && !i_ready && !rst;
    f_was_claimed <= i_flash_claimed;
end
always @(*) begin
    assume (i_cache_size == f_size);
    assume (i_address == i_base + {{20{f_offset[11]}}, f_offset});
    if (i_store) assume (i_access);
    if (i_leap) assume (o_fetched);
    assume (i_access == i_for_data);  // or else the CPU has trapped, and runs nothing more
    if (accessed || replacing || o_astray) assume (!i_access);
    assume (f_fetch == i_near + {{5{f_distance[20]}}, f_distance});
    if (f_fetch != i_near) assume (i_near[25:19] == 0 || i_near[25:24] == 1);  // code ran there
    if (accessed && o_write && o_present) assume (!f_fetch[24]);  // FORGET is written from RAM

    // The bus and the flash answer only what is asked. A claim changes by a request.
    if (i_ready) assume (f_waited);
    if (!o_io) assume (i_io_data == 0);
    if (i_flash_came) assume (o_refill);
    if (!i_ready) assume (i_flash_claimed == f_was_claimed);
    if (i_flash_came && {o_bus_address[23:5], coming} == f_address)
        assume (i_flash_word == f_value);
end

// ---- The bus.

reg [24:0] f_request;
reg [31:0] f_last_address;
reg        f_was_access, f_was_answered, f_refill_waited, f_wrote;
reg [2:0]  f_words;
always @(posedge clk) begin
    f_request       <= {o_video, o_io, o_write, o_bus_address};
    f_last_address  <= i_address;
    f_was_access    <= i_access && !rst;
    f_was_answered  <= i_ready && !rst;
    f_refill_waited <= o_refill && !(i_flash_came && &f_words) && !rst;
    f_words         <= rst ? 3'd0 : f_words + i_flash_came;
    f_wrote         <= i_store && enable;
end

wire f_was_in_ram = f_last_address >= 32'h10000
                    && f_last_address < 32'h20000 - (f_size == 0 ? 0 : 32'd2048 << f_size);

always @(*) begin
    if (f_on) begin
        assert (o_video + o_io + o_refill + 2'd0 <= 1);
        if (f_waited) assert ({o_video, o_io, o_write, o_bus_address} == f_request);
        if (f_was_answered) assert (!o_video && !o_io);
        if (!f_waited) assert (o_io == (f_was_access && f_last_address[31:16] == 3));
        if (!f_waited) assert (o_video == (f_was_access && f_last_address[31:17] == 2));
        if (f_was_access) assert (o_bus_address == f_last_address[23:2]);
        if (f_refill_waited) assert (o_refill && o_bus_address == f_request[21:0]);

        // A store reaches the RAM exactly if it is meant for it, and at its own address.
        if (f_was_access && o_write) assert (f_wrote == f_was_in_ram);
        if (i_store && enable) assert (place == i_address[15:2]);
        if (i_flash_came) assert (enable && is_cache(place[15:12]));
    end
end

// ---- The window.

(* hierconn *) wire [13:0] \cache.entry ;
(* hierconn *) wire [1:0]  \cache.lines ;

wire [15:2] f_place = {f_address[15:12] | cache_bits, f_address[11:2]};
wire        f_same_tag_place = {asked[13:12] | cache_bits[13:12], asked[11:6]} == f_place[13:6];
wire        f_tag_written = tag_changes && f_same_tag_place;

reg [31:0] f_word;
reg [13:0] f_entry;
reg        f_read_word, f_read_entry;
reg        f_emptied;  // firmware has had this tag forgotten since the last reset
always @(posedge clk) begin
    if (enable && place == f_place && (i_store || i_flash_came))
        f_word <= o_refill ? i_flash_word : i_data;
    if (f_tag_written)
        f_entry <= {o_refill ? \cache.lines | 2'b01 << asked[5] : 2'b00, asked[23:12]};
    f_read_word  <= enable && place == f_place && !(i_store || i_flash_came);
    f_read_entry <= place[13:6] == f_place[13:6] && !f_tag_written;
    f_emptied    <= !rst && (f_emptied || f_tag_written && !o_refill);
end
always @(*) begin
    if (f_read_word) assume (ram_data == f_word);
    if (f_read_entry) assume (\cache.entry == f_entry);
end

wire f_asked  = asked == {2'b01, f_address};
wire f_given  = f_asked && (accessed ? o_done : o_fetched && o_present);
wire f_cached = f_entry[11:0] == f_address[23:12] && f_entry[12+f_address[5]];

always @(*) begin
    if (f_on) begin
        if (f_given && f_emptied) assert (o_instruction == f_value);
        if (f_given && f_emptied && accessed) assert (o_loaded == f_value);

        `F_COVER(f_given && f_emptied && accessed && f_just_came);
        `F_COVER(f_given && f_emptied && !accessed && !f_just_came);
        `F_COVER(f_was_answered && i_access);
        `F_COVER(o_astray && accessed && o_write);
    end
end

// ---- For the induction.

wire f_same_place = {asked[15:12] | cache_bits, asked[11:5]} == f_place[15:5];
reg  f_just_came;
always @(posedge clk) f_just_came <= replacing;

always @(*) begin
    if (f_on) begin
        assert (coming == f_words);
        if (!o_refill) assert (coming == 0);
        if (o_refill) assert (replacing);
        if (replacing) assert (!f_was_claimed && !f_waited);
        if (replacing)
            assert (asked[25:24] == 2'b01 && cache_on && !o_fetched && !(accessed && o_write));
        if (o_video || o_io)
            assert (accessed && asked[25:19] == 0 && asked[18:16] >= 3 && asked[18:16] <= 5);
        if (accessed) assert (!o_fetched);
        if (coming != 0 && f_same_tag_place) assert (f_read_entry);
        if (f_emptied && cache_on) begin
            if (!(o_refill && f_same_place) && f_cached) assert (f_word == f_value);
            if (o_refill && asked[23:5] == f_address[23:5] && coming > f_address[4:2])
                assert (f_word == f_value);
        end
    end
end

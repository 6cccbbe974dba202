// No request is lost, misdirected or starved.
//
// Each read is answered with the bits that the chip, seen from its pins, has at that read's own
// address. The flash never idles for long while a read can go ahead. A voice waits for one word or
// line of the CPU's at most. Under a claim, a suspend goes out only once the erase has had
// its time.
`include "reset.svh"

wire        f_burst = i_burst, f_read = i_voice_read, f_done = o_voice_done;
wire [22:0] f_halfword = i_voice_address;
`define F_BURSTS assume
`include "bursts.svh"

// The CPU makes one request at a time, holds it until it is done, and then rests for two clocks.
// It asks for no line under a claim.
reg  [2:0]  f_line_words;
wire        f_line_done = o_line_word && &f_line_words;
wire [4:0]  f_requests = {i_refill, i_seek, i_read, i_control, i_exchange};
wire [55:0] f_operands = {f_requests, i_line, i_seek_address, i_claim, i_select, i_byte};
reg         f_cpu_waiting, f_cpu_rests, f_cpu_rested;
reg  [55:0] f_held;
always @(posedge clk) begin
    f_cpu_waiting <= f_requests != 0 && !o_done && !f_line_done && !rst;
    f_cpu_rests   <= o_done || f_line_done || rst;
    f_cpu_rested  <= f_cpu_rests;
    f_held        <= f_operands;
    f_line_words  <= rst ? 3'd0 : f_line_words + o_line_word;
end
always @(*) begin
    assume ((f_requests & (f_requests - 5'd1)) == 0);
    if (f_on && f_cpu_waiting) assume (f_operands == f_held);
    if (f_on && (f_cpu_rests || f_cpu_rested)) assume (f_requests == 0);
    if (f_on && o_claimed) assume (!i_refill);
end

(* hierconn *) wire        \spi.in_command ;
(* hierconn *) wire [5:0]  \spi.next ;
(* hierconn *) wire [23:0] \spi.i_address ;

// ---- The chip, seen from its pins: the command and address that it has taken, and the place of
// the next pair of bits that it will give.

reg  [5:0]  f_bits_before;
reg  [4:0]  f_pairs_before;
reg  [31:0] f_command;
reg  [25:0] f_pair;
wire [5:0]  f_bits  = o_cs_n ? 6'd0 : f_bits_before;   // of the command, up to 40
wire [4:0]  f_pairs = o_cs_n ? 5'd0 : f_pairs_before;  // given since, up to 16
always @(posedge clk) begin
    f_bits_before  <= f_bits + (o_sck && !o_cs_n && f_bits < 40);
    f_pairs_before <= f_pairs + (o_sck && f_bits == 40 && f_pairs < 16);
    if (o_sck && f_bits < 32) f_command[31-f_bits] <= o_io0;
    if (o_sck) f_pair <= f_bits < 40 ? {f_command[23:0], 2'd0} : f_pair + 1;
end

wire f_word_ends      = i_read && o_done && !o_claimed;  // its last pulse is in this clock
wire f_voice_answered = i_voice_read && o_voice_done && !o_claimed;

always @(*) begin
    if (f_on) begin
        if (o_done) assert (f_requests[3:0] != 0);
        if (o_voice_done && !o_claimed) assert (i_voice_read);
        if (f_word_ends) assert (o_sck && f_pairs >= 15 && f_pair == {register_address, 4'd15});
        if (o_line_word)
            assert (i_refill && f_pairs == 16 && f_pair == {i_line, f_line_words, 4'd0} + 26'd16);
        if (f_voice_answered) assert (f_pairs >= 8 && f_pair == {i_voice_address + 23'd1, 3'd0});
        if (owner != NOBODY && !o_cs_n && f_bits == 40)
            assert (f_command[31:24] == 8'h3b && !o_io0_oe);
    end
end

// ---- Waiting.

wire f_cpu_may    = (i_read || i_refill) && !o_done && !i_voices_urgent && !i_burst && !o_claimed;
wire f_voice_reads = i_voice_read && !o_voice_done;

reg [2:0] f_idle_for;
reg [1:0] f_voice_overtaken;
reg [4:0] f_claim_lines;
always @(posedge clk) begin
    f_idle_for <= !o_sck && !rst && (f_cpu_may || f_voice_reads && !i_read && !i_refill)
                  ? f_idle_for + 1 : 0;
    f_voice_overtaken <= !f_voice_reads || rst ? 0
                         : f_voice_overtaken + (f_word_ends || f_line_done);
    f_claim_lines     <= !o_claimed ? 0 : f_claim_lines + (i_line_start && f_claim_lines < 18);
end

always @(*) begin
    if (f_on) begin
        assert (f_idle_for <= 5);
        assert (f_voice_overtaken <= 1);
        if (o_claimed && o_sck && !o_cs_n && f_bits < 8 && i_byte == 8'h75)
            assert (f_claim_lines == 18);

        // A claim waits for the voices to be fed, but only until a second vblank.
        if (i_control && owner == NOBODY && !i_burst && (i_voices_fed || frames_waited >= 2))
            assert (o_done);

        `F_COVER(f_word_ends && f_voice_reads);
        `F_COVER(f_line_done && f_voice_reads);
        `F_COVER(f_voice_answered && i_refill);
        `F_COVER(i_exchange && o_done && o_claimed && !o_cs_n && f_bits == 7 && i_byte == 8'h75);
    end
end

// ---- For the induction: how the controller's counters stand to the chip's.

wire [39:0] f_message = {8'h3b, \spi.i_address , 8'd0};
wire [31:0] f_taken   = ~(32'hffffffff >> f_bits);
wire [5:0]  f_sent    = f_bits + o_sck;  // with this clock's pulse
wire [3:0]  f_of_unit = owner == VOICE ? {1'b0, ~\spi.next [2:0]} : ~\spi.next [3:0];
wire        f_came    = ending || halfword_came || o_line_word;

// Where the unit begins that is being taken, or has been and is not yet counted.
wire [25:0] f_unit = owner == VOICE ? {f_next_halfword, 3'd0}
                   : owner == CACHE ? {i_line, f_line_words, 4'd0} : {register_address, 4'd0};
wire [4:0]  f_into = f_of_unit + (!f_came ? 0 : owner == VOICE ? 8 : 16);
wire        f_owner_waits = owner == VOICE ? f_read_waiting
                                           : f_cpu_waiting && (owner == CACHE || i_read);
wire        f_line_over = owner == CACHE && !f_cpu_waiting;

always @(*) begin
    if (f_on) begin
        assert (f_bits <= 40 && f_pairs <= 16);
        if (o_claimed) assert (claim_age == f_claim_lines && claim_age <= SLICE && owner == NOBODY);
        if (selected) assert (o_claimed);
        if (ending) assert (o_sck);
        if (f_read_waiting) assert (f_has_read);
        if (f_has_read) assert (f_bursts[0]);
        if (f_cpu_waiting) assert (f_held[55:51] != 0 && !f_cpu_rests);
        if (f_line_words != 0) assert (owner == CACHE && f_cpu_waiting && i_refill && f_bits == 40);
        if (f_voice_overtaken != 0)
            assert (f_read_waiting && !o_claimed
                    && (owner == VOICE || f_cpu_rests || owner == NOBODY && f_cpu_rested));
        if (halfword_came) assert (owner == VOICE && f_read_waiting && !ending && f_of_unit == 1);
        if (o_line_word) assert (owner == CACHE && f_cpu_waiting && !ending && f_of_unit == 1);

        if (owner == NOBODY && !o_claimed) begin
            assert (!o_sck && \spi.in_command && \spi.next == 39 && (o_cs_n || f_cpu_rests));
        end else if (owner == NOBODY) begin
            assert (\spi.in_command );
            if (\spi.next != 39) assert (f_cpu_waiting && i_exchange && !too_soon && o_sck);
            if (ending) assert (\spi.next == 31);
            else assert (\spi.next >= 32 && \spi.next <= 39 && o_sck == (\spi.next != 39));
            if (!o_cs_n && f_bits < 8) assert (first_byte && f_sent == 39 - \spi.next );
        end else begin
            if (owner == VOICE) assert (f_bursts[0] && f_has_read);
            if (owner == CACHE) assert (f_cpu_waiting ? i_refill : f_cpu_rests);
            if (\spi.in_command ) assert (\spi.next <= 39 && o_cs_n == (\spi.next == 39));
            else assert (!o_cs_n);
            if (\spi.in_command || f_bits < 40) begin
                assert (!f_came && f_pairs == 0 && o_sck == !o_cs_n);
                assert (f_owner_waits);
                if (\spi.in_command ) assert (f_sent == 39 - \spi.next );
                else assert (f_sent == 40 && \spi.next == 63);
                assert ((f_command & f_taken) == (f_message[39:8] & f_taken));
                if (o_sck) assert (o_io0 == f_message[39-f_bits] && o_io0_oe == (f_bits < 32));
            end else begin
                if (ending) assert (f_of_unit == 0);
                if (ending) assert (f_owner_waits);
                if (!f_line_over) assert (f_pair + o_sck == f_unit + f_into);
                if (!f_line_over) assert (f_pairs == 16 || f_pairs + o_sck >= f_into);
            end
        end
    end
end

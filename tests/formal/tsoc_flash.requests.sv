// No request is lost, misdirected or starved.
//
// A transfer lasts 113 clocks at most, and the flash never idles for long while a request waits. A
// voice waits for one transfer of the CPU's at most, and the CPU for one burst. Each read is
// answered by a transfer of its own size from its own address.
`include "reset.svh"

wire        f_burst = i_burst, f_read = i_voice_read, f_done = o_voice_done;
wire [22:0] f_halfword = i_voice_halfword;
`define F_BURSTS assume
`include "bursts.svh"

// The CPU makes one request at a time, and holds it until it is done.
wire [3:0]  f_requests = {i_seek, i_read, i_control, i_exchange};
wire [35:0] f_operands = {f_requests, i_seek_word, i_claim, i_select, i_byte};
reg         f_cpu_waiting;
reg  [35:0] f_held;
always @(posedge clk) {f_cpu_waiting, f_held} <= {f_requests != 0 && !o_done && !rst, f_operands};
always @(*) begin
    assume ((f_requests & (f_requests - 4'd1)) == 0);
    if (f_on && f_cpu_waiting) assume (f_operands == f_held);
end

(* hierconn *) wire        \spi.in_command ;
(* hierconn *) wire [5:0]  \spi.count ;
(* hierconn *) wire [23:0] \spi.i_address ;

// ---- The chip, seen from its pins: the command and address that it has taken, and since then
// how many pairs of bits it has given.

reg [5:0]  f_bits;
reg [31:0] f_command;
reg [25:0] f_pair;  // its place in the flash
reg [4:0]  f_pairs;  // given in this transfer
always @(posedge clk) begin
    if (o_cs_n) f_bits <= 0;
    else if (o_sck && f_bits < 40) f_bits <= f_bits + 1;
    if (o_sck && f_bits < 32) f_command[31-f_bits] <= o_io0;
    if (o_sck) f_pair <= f_bits < 40 ? {f_command[23:0], 2'd0} : f_pair + 1;
    f_pairs <= !busy ? 0 : f_pairs + (o_sck && f_bits == 40);
end

wire f_cpu_answered   = i_read && o_done && !o_claimed;
wire f_voice_answered = i_voice_read && o_voice_done && !o_claimed;

always @(*) begin
    if (f_on) begin
        if (o_done) assert (f_requests != 0);
        if (o_voice_done && !o_claimed) assert (i_voice_read);
        if (f_cpu_answered) assert (f_pairs == 16 && f_pair == {cpu_word + 22'd1, 4'd0});
        if (f_voice_answered) assert (f_pairs == 8 && f_pair == {i_voice_halfword + 23'd1, 3'd0});
        if (owner != NOBODY && !o_cs_n && f_bits == 40)
            assert (f_command[31:24] == 8'h3b && !o_io0_oe);
    end
end

// ---- Waiting.

wire f_cpu_reads   = i_read && !o_done;
wire f_voice_reads = i_voice_read && !o_voice_done;
wire f_burst_cuts_in = i_burst && !f_bursts[0] && !(busy && owner == CPU);

reg [6:0] f_busy_for;
reg [2:0] f_idle_for;
reg [1:0] f_voice_overtaken, f_cpu_overtaken;
always @(posedge clk) begin
    f_busy_for <= busy && !rst ? f_busy_for + 1 : 0;
    f_idle_for <= !busy && !rst && (f_voice_reads || !i_burst && !o_done && (i_read || i_exchange))
                  ? f_idle_for + 1 : 0;
    f_voice_overtaken <= f_voice_reads && !rst ? f_voice_overtaken + f_cpu_answered : 0;
    f_cpu_overtaken   <= f_cpu_reads && !rst ? f_cpu_overtaken + f_burst_cuts_in : 0;
end

always @(*) begin
    if (f_on) begin
        assert (f_busy_for <= 113);
        assert (f_idle_for <= 4);
        assert (f_voice_overtaken <= 1);
        assert (f_cpu_overtaken <= 1);

        // A claim waits for the voices to be fed, but only until a second vblank.
        if (i_control && !busy && !i_burst && (i_voices_fed || frames_waited >= 2)) assert (o_done);

        `F_COVER(f_cpu_answered && f_voice_reads);
        `F_COVER(f_voice_answered && f_cpu_reads);
        `F_COVER(f_busy_for == 113);
        `F_COVER(i_exchange && o_done && o_claimed && !o_cs_n);
    end
end

// ---- For the induction: how the controller's counters stand to the chip's.

wire [4:0]  f_size  = owner == CPU ? 16 : 8;
wire [25:0] f_start = {\spi.i_address , 2'd0};
wire [7:0]  f_clocks_left = done ? 1 : 2 * \spi.count + (o_sck ? 2 : 3)
                                       + (\spi.in_command ? 2 * f_size : 0);
wire [39:0] f_message = {8'h3b, \spi.i_address , 8'd0};
wire [31:0] f_taken   = ~(32'hffffffff >> f_bits);

always @(*) begin
    if (f_on) begin
        assert (owner <= VOICE);
        if (!busy || done) assert (!o_sck);
        if (done) assert (busy && !\spi.in_command );
        if (busy) assert (f_busy_for + f_clocks_left <= 113);
        if (busy && owner == CPU) assert (f_cpu_waiting && i_read && !o_claimed);
        if (busy && owner == VOICE) assert (f_read_waiting && !o_claimed);
        if (busy && owner == NOBODY) assert (f_cpu_waiting && i_exchange && o_claimed);
        if (f_voice_overtaken != 0) assert (f_read_waiting && !(busy && owner == CPU));
        if (f_read_waiting) assert (f_has_read);
        if (f_has_read) assert (f_bursts[0]);

        if (owner != NOBODY) assert (!o_cs_n && f_bits <= 40);
        if (owner != NOBODY)
            assert ((f_command & f_taken) >> 24 == (f_message[39:8] & f_taken) >> 24);
        if (owner != NOBODY && busy && \spi.in_command ) begin
            assert (\spi.count <= 39 && f_bits == 39 - \spi.count && f_pairs == 0);
            assert ((f_command & f_taken) == (f_message[39:8] & f_taken));
            assert (o_io0 == f_message[\spi.count ] && o_io0_oe == (\spi.count > 7));
        end else if (owner != NOBODY) begin
            assert (f_bits == 40);
            if (busy) assert (f_pairs == (done ? f_size : f_size - 1 - \spi.count ));
            if (busy) assert (\spi.count < f_size && f_pair == f_start + f_pairs);
            else if (owner == CPU) assert (f_pair == f_start || o_claimed);
            else if (!o_claimed && f_bursts[0])
                assert (f_has_read && f_pair == {f_next_halfword, 3'd0});
        end
    end
end

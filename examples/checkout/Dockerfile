FROM node:22-slim
RUN npm install --global pnpm@10
USER node
WORKDIR /home/node/orpheus
COPY --chown=node . .
RUN pnpm install --frozen-lockfile && pnpm build --no-dts
ENV TSX_TSCONFIG_PATH=examples/checkout/tsconfig.built.json
CMD ["node", "--import", "tsx", "examples/checkout/src/main.ts"]
